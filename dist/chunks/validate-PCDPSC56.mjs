import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  validateRepo
} from "./chunk-5UKLLGPW.mjs";
import "./chunk-NPL4C3JC.mjs";
import "./chunk-LBMEBQKS.mjs";
import "./chunk-XD26WBCA.mjs";
import "./chunk-Y6XJBIPB.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-R3F5OBVC.mjs";
import "./chunk-U5TX6MHW.mjs";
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
