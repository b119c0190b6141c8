import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunk-OZ5K7OAM.mjs";
import "./chunk-MLM7GB4N.mjs";
import "./chunk-WO77JUUG.mjs";
import "./chunk-CEZP2SI2.mjs";
import "./chunk-DM3OTMAI.mjs";
import "./chunk-VY4OULEV.mjs";
import "./chunk-DAD37MI4.mjs";
import "./chunk-VHFR7FOY.mjs";
import "./chunk-KWXKYGWZ.mjs";
import "./chunk-HNE25YUQ.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  command
};
