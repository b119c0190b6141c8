import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  plainLine
} from "./chunk-HNE25YUQ.mjs";

// src/cli/output.ts
var JSON_FLAG = { json: { help: "Print the result as JSON." } };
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
  printJson,
  warn
};
