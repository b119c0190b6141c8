import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunk-WSGURWUM.mjs";
import "./chunk-S2WJCBGR.mjs";
import "./chunk-I2DIPOR5.mjs";
import "./chunk-N3755BYK.mjs";
import "./chunk-AEWUMVVJ.mjs";
import "./chunk-7BOC6USH.mjs";
import "./chunk-2RTHADAH.mjs";
import "./chunk-DAD37MI4.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-4TGAVR7I.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  command
};
