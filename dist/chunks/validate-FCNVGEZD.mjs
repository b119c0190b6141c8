import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  validateRepo
} from "./chunk-DFI3PXJK.mjs";
import "./chunk-NPL4C3JC.mjs";
import "./chunk-XMH6AJME.mjs";
import "./chunk-RUBGZYCP.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-PCNYOFTY.mjs";
import "./chunk-NJMJPNWA.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-SG3KE6E4.mjs";
import "./chunk-OA6TUIN5.mjs";
import "./chunk-WQDTK2HQ.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-SPHWO2EI.mjs";
import "./chunk-BLUA5MDP.mjs";
import "./chunk-DTM2YG3F.mjs";
import "./chunk-76XL6QS2.mjs";
import "./chunk-S7DA7S62.mjs";
import "./chunk-KOB5LS4G.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-PALKJLGK.mjs";
import "./chunk-PNIMKY22.mjs";
import "./chunk-54EQE6US.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-E7K7RZFH.mjs";
export {
  validateRepo
};
