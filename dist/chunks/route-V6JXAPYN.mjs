import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunk-ENWRI4W5.mjs";
import "./chunk-RHCTSIGX.mjs";
import "./chunk-DPCKCGVF.mjs";
import "./chunk-2MUJBNBM.mjs";
import "./chunk-N3755BYK.mjs";
import "./chunk-XU54JB7V.mjs";
import "./chunk-7BSHPD5H.mjs";
import "./chunk-DAD37MI4.mjs";
import "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-WVLXA7WV.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  command
};
