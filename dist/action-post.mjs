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
  const received = getState("received").split("/");
  if (name) await (await import("./chunks/artifact-6XDLOM3W.mjs")).upload(name, getState("folder"), received);
} catch (error) {
  const report = getInput("mode") === "collect" ? warning : setFailed;
  report(plainLine(`The artifact ${name} was not kept: ${errorMessage(error)}`));
}
