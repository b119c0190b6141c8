import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeAssumptions,
  describeInit,
  describeNewApp,
  describeRollOutPull,
  describeRollOuts
} from "./chunk-3GNB5D23.mjs";
import "./chunk-E5XAFZUM.mjs";
import "./chunk-QX6VSXK5.mjs";
import "./chunk-35UF4DV2.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-5PPHXYFL.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-CL45OF5P.mjs";
import "./chunk-DU4R6ZLW.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-5DHBU7EY.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-RZTJGLMH.mjs";
import "./chunk-WHLYJVDR.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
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
  describeAssumptions,
  describeInit,
  describeNewApp,
  describeRollOutPull,
  describeRollOuts
};
