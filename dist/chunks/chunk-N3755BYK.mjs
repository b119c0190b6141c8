import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  plainLine
} from "./chunk-ASEIRBYE.mjs";

// src/cli/output.ts
var JSON_FLAG = { json: { help: "Print the result as JSON." } };
var DRY_RUN_FLAG = { "dry-run": { help: "Decide and report, and write nothing." } };
function printJson({ stdout }, value) {
  const json = JSON.stringify(value, null, 2).replaceAll(
    /#(?=#\[)|:(?=:)|[\u007F-\u009F\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  stdout.write(`${json}
`);
}
function warn({ stderr }, text) {
  stderr.write(`warning: ${plainLine(text)}
`);
}

export {
  JSON_FLAG,
  DRY_RUN_FLAG,
  printJson,
  warn
};
