import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  InputError
} from "./chunk-WVLXA7WV.mjs";
import {
  errorMessage
} from "./chunk-ASEIRBYE.mjs";

// src/text-file.ts
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
var MOST_BYTES = 1024 * 1024;
function readTextFile(folder, path) {
  const location = resolve(folder, path);
  let text;
  try {
    if (statSync(location).size <= MOST_BYTES) {
      text = new TextDecoder().decode(readFileSync(location));
    }
  } catch (cause) {
    throw new InputError(`${path} cannot be read (${errorMessage(cause)}). Correct the path.`, {
      cause
    });
  }
  if (text === void 0) throw new InputError(`${path} is over the limit of 1 MiB. Shorten it.`);
  if (text.includes("\0") || text.includes("\uFFFD")) {
    throw new InputError(
      `${path} is not UTF-8; it may be UTF-16 or a Windows code page. Save it as UTF-8.`
    );
  }
  return text;
}

export {
  readTextFile
};
