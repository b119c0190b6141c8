import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeAssumptions,
  describeInit,
  describeNewApp,
  describeRollOutPull,
  describeRollOuts
} from "./chunk-5ZLXUYOP.mjs";
import "./chunk-DSBX6RNN.mjs";
import "./chunk-IQRQDIO6.mjs";
import "./chunk-VAPHMUGN.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-S5G32BCP.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-IWDCXUUF.mjs";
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
