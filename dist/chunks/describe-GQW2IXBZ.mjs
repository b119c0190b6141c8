import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeAssumptions,
  describeInit,
  describeNewApp,
  describeRollOutPull,
  describeRollOuts
} from "./chunk-TNBTAVUD.mjs";
import "./chunk-GAFC3KI7.mjs";
import "./chunk-QX6VSXK5.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-QSXXPVC3.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-DTM2YG3F.mjs";
import "./chunk-76XL6QS2.mjs";
import "./chunk-S7DA7S62.mjs";
import "./chunk-KOB5LS4G.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-E7K7RZFH.mjs";
export {
  describeAssumptions,
  describeInit,
  describeNewApp,
  describeRollOutPull,
  describeRollOuts
};
