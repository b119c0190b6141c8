import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunk-WWTVSGEF.mjs";
import "./chunk-5Y6I6F2D.mjs";
import "./chunk-I2DIPOR5.mjs";
import "./chunk-N3755BYK.mjs";
import "./chunk-WTYHGOQS.mjs";
import "./chunk-NCKZJCTM.mjs";
import "./chunk-DAD37MI4.mjs";
import "./chunk-JD6HMO2Q.mjs";
import "./chunk-RRI327H4.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-4TGAVR7I.mjs";
import "./chunk-UBA6BV42.mjs";
import "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";
export {
  command
};
