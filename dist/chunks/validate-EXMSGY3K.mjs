import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  validateRepo
} from "./chunk-PR6UUNGM.mjs";
import "./chunk-NPL4C3JC.mjs";
import "./chunk-6G32QTYD.mjs";
import "./chunk-4RWJ3XLS.mjs";
import "./chunk-35UF4DV2.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-XCAXF4AN.mjs";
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
