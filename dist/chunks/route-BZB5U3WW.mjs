import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunk-MFFMLUSY.mjs";
import "./chunk-E3OTPPAG.mjs";
import "./chunk-WLOMEM7Z.mjs";
import "./chunk-CEZP2SI2.mjs";
import "./chunk-BNXQJQDH.mjs";
import "./chunk-WEL7W5QB.mjs";
import "./chunk-DAD37MI4.mjs";
import "./chunk-VHFR7FOY.mjs";
import "./chunk-GN6B75BA.mjs";
import "./chunk-HNE25YUQ.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  command
};
