import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  EventError
} from "./chunk-QQF7B7FF.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";

// src/node/payload.ts
var { readFileSync, statSync } = process.getBuiltinModule("node:fs");
var MAX_PAYLOAD_BYTES = 26 * 1024 * 1024;
var MAX_VALUES = 5e5;
var FIX = "Pass the whole event as GitHub sent it, in UTF-8.";
function readPayloadFile(path) {
  let bytes;
  try {
    checkPayloadSize(statSync(path).size, path);
    bytes = readFileSync(path);
  } catch (cause) {
    if (cause instanceof EventError) throw cause;
    const fix = "Correct GITHUB_EVENT_PATH, or unset it to read stdin.";
    throw new EventError(`The payload cannot be read (${errorMessage(cause)}). ${fix}`, { cause });
  }
  return parsePayload(bytes, path);
}
async function readPayloadStream(stream) {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_PAYLOAD_BYTES) break;
  }
  return Buffer.concat(chunks);
}
function checkPayloadSize(size, source) {
  if (size <= MAX_PAYLOAD_BYTES) return;
  throw new EventError(`The payload in ${source} is over the limit of 26 MiB. ${FIX}`);
}
function parsePayload(bytes, source) {
  checkPayloadSize(bytes.length, source);
  if (bytes.length > MAX_VALUES && countValues(bytes) > MAX_VALUES) {
    throw new EventError(`The payload in ${source} is over the limit of 500,000 values. ${FIX}`);
  }
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    const problem = `is not JSON, or is cut short (${errorMessage(cause)})`;
    throw new EventError(`The payload in ${source} ${problem}. ${FIX}`, { cause });
  }
}
var [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = new TextEncoder().encode('"\\,[{');
function countValues(bytes) {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) isInString = !isInString;
    else if (!isInString && (byte === COMMA || byte === BRACKET || byte === BRACE)) count++;
  }
  return count;
}

export {
  readPayloadFile,
  readPayloadStream,
  checkPayloadSize,
  parsePayload
};
