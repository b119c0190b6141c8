#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  printVersion,
  processContext,
  reportError,
  runCommand
} from "./chunks/chunk-XJG36DWE.mjs";
import "./chunks/chunk-CKPHDT3H.mjs";
import {
  EXIT
} from "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-7SK4GX6H.mjs";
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
  ["dispatch", () => import("./chunks/dispatch-3667SMML.mjs")],
  ["reconcile", () => import("./chunks/reconcile-WDAXUUAM.mjs")],
  ["sweep", () => import("./chunks/sweep-2NXD6LWP.mjs")],
  ["ticket", () => import("./chunks/ticket-YXNERHX3.mjs")],
  ["board", () => import("./chunks/board-K6WQKM66.mjs")],
  ["finish", () => import("./chunks/finish-AF4L4TIM.mjs")],
  ["route", () => import("./chunks/route-JECRVQ7B.mjs")],
  ["routes", () => import("./chunks/routes-RQJ3E723.mjs")],
  ["validate", () => import("./chunks/validate-NX4KJEQV.mjs")]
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
  return runCommand({ name: `loop-router ${name}`, command, argv }, context);
}
async function listCommands() {
  const { overview } = await import("./chunks/help-QXMH2HKZ.mjs");
  const summaries = [];
  for (const [name, load] of COMMANDS) summaries.push([name, (await load()).command.summary]);
  return overview(summaries);
}

// src/cli/loop-router.ts
process.exitCode = await main(process.argv.slice(2), processContext());
