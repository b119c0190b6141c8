import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  failureAtTerminal
} from "./chunk-T4RBQCPV.mjs";
import "./chunk-KKVZCI22.mjs";
import "./chunk-HFQYFNVT.mjs";
import "./chunk-NB5U754J.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-5WMGOXZT.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-WVLXA7WV.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  failureAtTerminal
};
