import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  warn
} from "./chunk-LBO74UWM.mjs";
import {
  checkPayloadSize,
  parsePayload,
  readPayloadFile
} from "./chunk-ES3A3G6D.mjs";
import {
  parseSubjectNumber
} from "./chunk-56ZHGUOV.mjs";
import {
  parseEvent
} from "./chunk-QQF7B7FF.mjs";

// src/cli/event-input.ts
import { resolve } from "node:path";
var EVENT_FLAGS = {
  event: { value: "name", env: "GITHUB_EVENT_NAME", help: "The event, such as issues." },
  action: {
    value: "name",
    help: "Such as labeled. Without it, the payload is read from GITHUB_EVENT_PATH, or else from stdin."
  },
  label: { value: "name", help: "The label that was applied." },
  number: { value: "n", help: "The number of the issue or pull request." },
  repo: { value: "owner/name", help: "The repo of the event." }
};
var TARGET_FLAG = {
  target: {
    value: "owner/name",
    env: "TARGET_REPO",
    help: "The repo to work in, whatever the repo facts say."
  }
};
async function readEvent(args, terminal) {
  const [name, actionInName] = args.value("event")?.split(".") ?? [];
  const action = args.value("action") ?? actionInName;
  const number = args.parsed("number", parseSubjectNumber);
  const needsPayload = !args.value("action") && (action === void 0 || number === void 0);
  const payload = needsPayload ? await readPayload(terminal) : void 0;
  if (action === void 0 && payload === void 0 && args.value("label")) {
    warn(terminal, "The event has no action, so nothing matches. Pass --action labeled.");
  }
  if (name === void 0 && (payload ?? action) !== void 0) {
    warn(terminal, "The event has no name, so nothing matches. Pass --event or GITHUB_EVENT_NAME.");
  }
  const event = parseEvent(name, payload, action);
  return {
    ...event,
    label: args.value("label") ?? event.label,
    repo: args.value("repo")?.trim() ?? event.repo,
    number: number ?? event.number
  };
}
async function readPayload(terminal) {
  const path = terminal.env.GITHUB_EVENT_PATH;
  if (path) return readPayloadFile(resolve(terminal.cwd, path));
  const bytes = await terminal.stdin();
  checkPayloadSize(bytes.length, "stdin");
  return new TextDecoder().decode(bytes).trim() === "" ? void 0 : parsePayload(bytes, "stdin");
}

export {
  EVENT_FLAGS,
  TARGET_FLAG,
  readEvent
};
