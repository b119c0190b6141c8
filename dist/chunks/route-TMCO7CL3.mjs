import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunk-AEGFSXYD.mjs";
import "./chunk-UIIV2GE6.mjs";
import "./chunk-EXCQPNJL.mjs";
import "./chunk-CGZ2WKYX.mjs";
import "./chunk-YW6SNOHQ.mjs";
import "./chunk-3CNDO5VU.mjs";
import "./chunk-DAD37MI4.mjs";
import "./chunk-5PY6H5FS.mjs";
import "./chunk-GVUXG7ON.mjs";
import "./chunk-ZTE3L6XG.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  command
};
