#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  printVersion,
  processContext,
  reportError,
  runCommand
} from "./chunks/chunk-IIMJNQZI.mjs";
import {
  EXIT
} from "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-7SK4GX6H.mjs";
import "./chunks/chunk-SDTTPPOS.mjs";
import {
  InputError
} from "./chunks/chunk-4TGAVR7I.mjs";
import {
  didYouMean
} from "./chunks/chunk-UBA6BV42.mjs";
import {
  quote
} from "./chunks/chunk-ASEIRBYE.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/main.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["init", () => import("./chunks/init-G564Z5KL.mjs")],
  ["doctor", () => import("./chunks/doctor-WNBF4SAC.mjs")],
  ["explain", () => import("./chunks/explain-PNDAHEJ3.mjs")],
  ["status", () => import("./chunks/status-77UGFMOR.mjs")],
  ["dispatch", () => import("./chunks/dispatch-TCOSGPYM.mjs")],
  ["reconcile", () => import("./chunks/reconcile-YAZDTNLI.mjs")],
  ["sweep", () => import("./chunks/sweep-L74QCX3N.mjs")],
  ["board", () => import("./chunks/board-PMJUWWPA.mjs")],
  ["finish", () => import("./chunks/finish-NXQKGXEO.mjs")],
  ["route", () => import("./chunks/route-FQXL2NL6.mjs")],
  ["routes", () => import("./chunks/routes-4ZT362VG.mjs")],
  ["validate", () => import("./chunks/validate-DR2O7PHG.mjs")],
  ["ticket", () => import("./chunks/ticket-KV4S6KJP.mjs")]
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
  const { failure } = await import("./chunks/failure-BME3YIO3.mjs");
  return failure(error).next;
}
async function listCommands() {
  const { overview } = await import("./chunks/help-EITSTULL.mjs");
  const summaries = [];
  for (const [name, load] of COMMANDS) summaries.push([name, (await load()).command.summary]);
  return overview(summaries);
}

// src/cli/loop-router.ts
process.exitCode = await main(process.argv.slice(2), processContext());
