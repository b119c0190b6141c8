import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  validateRepo
} from "./chunk-C3WSK25F.mjs";
import "./chunk-LTQHYZUZ.mjs";
import "./chunk-CQHQIYUG.mjs";
import "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-5WMGOXZT.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  validateRepo
};
