import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  addToInstallation,
  appClient,
  convertManifest,
  createToken,
  findInstallation,
  listInstallations,
  listTokenRepos,
  listTokenReposPage,
  readApp,
  readRepoIds,
  revokeToken
} from "./chunk-EUBH4E6S.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";
export {
  addToInstallation,
  appClient,
  convertManifest,
  createToken,
  findInstallation,
  listInstallations,
  listTokenRepos,
  listTokenReposPage,
  readApp,
  readRepoIds,
  revokeToken
};
