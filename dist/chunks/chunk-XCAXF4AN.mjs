import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  badValue,
  urlProblem
} from "./chunk-56ZHGUOV.mjs";
import {
  int,
  object,
  string
} from "./chunk-7GCGSIQF.mjs";

// src/core/token-exchange.ts
var TOKEN_PATH = "/token";
var tokenRequest = object({
  mode: string(),
  claim: string().optional(),
  number: int().positive().optional(),
  ticket: string().optional()
});
var tokenReply = object({
  token: string().min(1),
  /** The file that the overlay extends. A token for it would read all of its repo. */
  shared: object({ path: string(), text: string() }).optional()
});
var tokenRefusal = object({ message: string(), next: string() });
function parseHostUrl(name, text) {
  const address = text.trim();
  const problem = urlProblem(address);
  const url = problem ? void 0 : new URL(address);
  if (url && /^[\w.:/~%[\]-]+$/.test(url.href)) return url.href.replace(/(\/webhook)?\/*$/, "");
  const shown = address.replace(/\/\/.*@/, "//***@");
  throw badValue(name, shown, "Give the host's address, such as https://router.example.com.");
}

export {
  TOKEN_PATH,
  tokenRequest,
  tokenReply,
  tokenRefusal,
  parseHostUrl
};
