import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import "./chunk-7ERQRZUV.mjs";

// src/cli/version.ts
var VERSION = true ? "1.0.0" : "unbundled";
export {
  VERSION
};
