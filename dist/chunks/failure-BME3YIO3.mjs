import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  failure
} from "./chunk-57BFWWFM.mjs";
import "./chunk-JAPRKG75.mjs";
import "./chunk-NB5U754J.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-BZG352IL.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-4TGAVR7I.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  failure
};
