#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  printVersion,
  processContext,
  reportError,
  runCommand
} from "./chunks/chunk-6UX5H7P2.mjs";
import "./chunks/chunk-46KGJHRA.mjs";
import {
  EXIT
} from "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-7SK4GX6H.mjs";
import {
  InputError
} from "./chunks/chunk-WVLXA7WV.mjs";
import {
  didYouMean
} from "./chunks/chunk-UBA6BV42.mjs";
import {
  quote
} from "./chunks/chunk-ASEIRBYE.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/main.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["init", () => import("./chunks/init-AKYD5GIA.mjs")],
  ["doctor", () => import("./chunks/doctor-G2QI2EWU.mjs")],
  ["explain", () => import("./chunks/explain-OVFQBXVE.mjs")],
  ["status", () => import("./chunks/status-T2B62C3K.mjs")],
  ["dispatch", () => import("./chunks/dispatch-FL3H7D7N.mjs")],
  ["reconcile", () => import("./chunks/reconcile-CH3DOM4A.mjs")],
  ["sweep", () => import("./chunks/sweep-OLGLWASF.mjs")],
  ["board", () => import("./chunks/board-ZNPXNJHM.mjs")],
  ["finish", () => import("./chunks/finish-KIUUWGZI.mjs")],
  ["route", () => import("./chunks/route-V6JXAPYN.mjs")],
  ["routes", () => import("./chunks/routes-RIIULABZ.mjs")],
  ["validate", () => import("./chunks/validate-SN3DOVU4.mjs")],
  ["ticket", () => import("./chunks/ticket-37MTPJIY.mjs")]
]);
async function main([name, ...argv], context) {
  if (name === void 0) {
    context.stderr.write(await listCommands());
    return EXIT.misused;
  }
  if (name === "--version") return printVersion(context);
  if (["help", "--help", "-h"].includes(name)) {
    if (argv[0] !== void 0) return main([argv[0], "--help"], context);
    context.stdout.write(await listCommands());
    return EXIT.decided;
  }
  const load = COMMANDS.get(name);
  if (!load) {
    const message = `${quote(name)} is not a command. ${didYouMean(name, [...COMMANDS.keys()])}`;
    return reportError("loop-router", new InputError(message.trim()), context);
  }
  const { command } = await load();
  return runCommand({ name: `loop-router ${name}`, command, argv, advise }, context);
}
async function advise(error) {
  const { failureAtTerminal } = await import("./chunks/advice-QHQSHVBC.mjs");
  return failureAtTerminal(error).next;
}
async function listCommands() {
  const { overview } = await import("./chunks/help-CJCRQHLL.mjs");
  const summaries = [];
  for (const [name, load] of COMMANDS) summaries.push([name, (await load()).command.summary]);
  return overview(summaries);
}

// src/cli/loop-router.ts
process.exitCode = await main(process.argv.slice(2), processContext());
