#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  printVersion,
  processContext,
  reportError,
  runCommand
} from "./chunks/chunk-3X6HVUFB.mjs";
import "./chunks/chunk-RHXA3M4V.mjs";
import {
  EXIT
} from "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-VHFR7FOY.mjs";
import {
  InputError
} from "./chunks/chunk-GN6B75BA.mjs";
import {
  didYouMean,
  quote
} from "./chunks/chunk-HNE25YUQ.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/main.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["dispatch", () => import("./chunks/dispatch-NF7SRESH.mjs")],
  ["reconcile", () => import("./chunks/reconcile-74DJBWTS.mjs")],
  ["finish", () => import("./chunks/finish-X3Z7E2BV.mjs")],
  ["route", () => import("./chunks/route-BZB5U3WW.mjs")],
  ["routes", () => import("./chunks/routes-TXQTH6FO.mjs")],
  ["validate", () => import("./chunks/validate-UHRTJVDG.mjs")]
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
  const { overview } = await import("./chunks/help-JCP27O67.mjs");
  const summaries = [];
  for (const [name, load] of COMMANDS) summaries.push([name, (await load()).command.summary]);
  return overview(summaries);
}

// src/cli/loop-router.ts
process.exitCode = await main(process.argv.slice(2), processContext());
