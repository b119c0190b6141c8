import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import {
  readNamedFile
} from "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import {
  ATTENDED_ONLY,
  NEEDS_PERSON,
  inputsIn,
  instantOf,
  readText,
  windowIn
} from "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import {
  badValue,
  parseRepo
} from "./chunk-56ZHGUOV.mjs";
import {
  decodeText,
  isTimeZone
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import {
  quote
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/ticket.ts
var command = defineCommand({
  summary: "Show, offline, how the sweep reads a ticket's text.",
  operands: ["<file.md>"],
  flags: {
    repo: { value: "owner/name", env: "GITHUB_REPOSITORY", help: "The repo that #12 is in." },
    "created-at": { value: "time", help: "When it was filed, in ISO 8601. Default: now." },
    now: { value: "time", help: "When it is swept, in ISO 8601. Default: now." },
    "time-zone": {
      value: "zone",
      help: "The zone that its times are meant in, such as Europe/Berlin. Default: UTC."
    }
  },
  example: "ticket.md --repo acme/shop --json",
  run(args, terminal) {
    const timeZone = args.value("time-zone") ?? "UTC";
    if (!isTimeZone(timeZone)) {
      throw new InputError(
        `${quote(timeZone)} is not a time zone. Use a name such as Europe/Berlin.`
      );
    }
    const parseTime = (name, given) => {
      const at = instantOf(given, timeZone);
      if (!Number.isNaN(at)) return at;
      throw badValue(name, given, "Write it like 2026-01-05T09:00:00Z.");
    };
    const now = args.parsed("now", parseTime) ?? terminal.clock.now();
    const markdown = decodeText(readNamedFile(args.operands[0] ?? "", terminal.cwd));
    const text = readText(markdown, args.parsed("repo", parseRepo));
    const createdAt = args.parsed("created-at", parseTime) ?? now;
    const window = windowIn(text.prose, { writtenAt: () => createdAt, now, timeZone });
    const possible = text.orderings.filter(({ name }) => !text.dependencies.names.includes(name));
    const data = {
      dependencies: text.dependencies.names,
      possible_dependencies: possible.map(({ name }) => name),
      unreadable_dependencies: text.dependencies.unreadable,
      stale_timing: window?.hasPassed ?? false,
      time_window: window?.text ?? null,
      inputs: inputsIn(text.prose, text.addresses).map(({ kind, isLocated }) => ({
        kind,
        located: isLocated
      })),
      needs_person: NEEDS_PERSON.exec(text.prose)?.[0] ?? null,
      attended_only: ATTENDED_ONLY.test(text.prose)
    };
    const rows = Object.entries({
      Dependencies: data.dependencies.join(", "),
      "May wait for": possible.map(({ name, sentence }) => `${name}: ${quote(sentence)}`).join(" "),
      Unreadable: data.unreadable_dependencies.map(quote).join(", "),
      "Time window": window && `${quote(window.text)}, which ${window.hasPassed ? "has passed" : "is still ahead"}`,
      Inputs: data.inputs.map(({ kind, located }) => located ? kind : `${kind} (not located)`).join(", "),
      "Needs a person": data.needs_person,
      "Attended only": data.attended_only && "yes"
    }).map(([name, value]) => [name, value || "-"]);
    return printReport(terminal, args, { data, document: [{ header: ["What", "As read"], rows }] });
  }
});
export {
  command
};
