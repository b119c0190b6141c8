import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-PNIMKY22.mjs";
import "./chunk-E7K7RZFH.mjs";
export default require_dist();
