import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  getInput,
  getState,
  setFailed,
  warning
} from "./chunks/chunk-QQ2SOGEN.mjs";
import {
  errorMessage,
  plainLine
} from "./chunks/chunk-VDRQKIBL.mjs";
import "./chunks/chunk-DUKBSV7W.mjs";
import "./chunks/chunk-E7K7RZFH.mjs";

// src/action/post.ts
var name = getState("artifact");
try {
  if (name) await (await import("./chunks/artifact-M673OVYC.mjs")).upload(name, getState("folder"));
} catch (error) {
  const report = getInput("mode") === "collect" ? warning : setFailed;
  report(plainLine(`The artifact ${name} was not kept: ${errorMessage(error)}`));
}
