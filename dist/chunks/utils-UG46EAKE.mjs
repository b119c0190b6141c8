import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
} from "./chunk-XAMSY7YZ.mjs";
import "./chunk-DUKBSV7W.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";
export {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
};
