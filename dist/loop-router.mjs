#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseArguments
} from "./chunks/chunk-46KGJHRA.mjs";
import {
  EXIT
} from "./chunks/chunk-DAD37MI4.mjs";
import {
  systemClock
} from "./chunks/chunk-4YNDNZVS.mjs";
import {
  ConfigError
} from "./chunks/chunk-7SK4GX6H.mjs";
import {
  EventError,
  InputError
} from "./chunks/chunk-WVLXA7WV.mjs";
import {
  didYouMean
} from "./chunks/chunk-UBA6BV42.mjs";
import {
  errorMessage,
  plainLine,
  quote
} from "./chunks/chunk-ASEIRBYE.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/context.ts
function processContext() {
  return {
    env: process.env,
    cwd: process.cwd(),
    stdout: { write: (text) => write(process.stdout, text) },
    stderr: { write: (text) => write(process.stderr, text) },
    stdin: async () => Buffer.concat(process.stdin.isTTY ? [] : await process.stdin.toArray()),
    ask,
    progress,
    get hasColour() {
      return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
    },
    clock: systemClock
  };
}
async function ask(question) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return void 0;
  clearProgress();
  const { createInterface } = await import("node:readline/promises");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return (await terminal.question(question)).trim();
  } catch (cause) {
    process.stderr.write("\n");
    throw new InputError("The question was not answered, so nothing was done.", { cause });
  } finally {
    terminal.close();
  }
}
var ERASE_LINE = "\r\x1B[K";
var showsProgress = false;
function progress(text) {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  process.stderr.write(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  showsProgress = true;
}
function clearProgress() {
  if (showsProgress) process.stderr.write(ERASE_LINE);
  showsProgress = false;
}
function write(stream, text) {
  clearProgress();
  if (stream.listenerCount("error") === 0) stream.on("error", ignoreClosedPipe);
  stream.write(text);
}
function ignoreClosedPipe(error) {
  if (error.code !== "EPIPE") throw error;
}

// src/cli/run.ts
async function runCommand({ name, command, argv, advise: advise2 }, context) {
  try {
    const args = parseArguments(argv, command, context.env);
    if (args.has("version")) return await printVersion(context);
    if (!args.has("help")) return await command.run(args, context);
    const { commandHelp } = await import("./chunks/help-CJCRQHLL.mjs");
    context.stdout.write(commandHelp(name, command));
    return EXIT.decided;
  } catch (error) {
    const exitCode = reportError(name, error, context);
    if (exitCode === EXIT.failed && advise2) context.stderr.write(`${await advise2(error)}
`);
    return exitCode;
  }
}
async function printVersion({ stdout }) {
  const { VERSION } = await import("./chunks/version-AUNIHKIM.mjs");
  stdout.write(`${VERSION}
`);
  return EXIT.decided;
}
function reportError(name, error, { stderr }) {
  if (error instanceof ConfigError) {
    stderr.write(`${error.message}
`);
    return EXIT.misused;
  }
  stderr.write(`${name}: ${plainLine(errorMessage(error))}
`);
  if (error instanceof InputError) stderr.write(`See ${name} --help.
`);
  return error instanceof InputError || error instanceof EventError ? EXIT.misused : EXIT.failed;
}

// src/cli/main.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["init", () => import("./chunks/init-SVWDB7O6.mjs")],
  ["doctor", () => import("./chunks/doctor-4FCTHCUZ.mjs")],
  ["explain", () => import("./chunks/explain-A5YBTUML.mjs")],
  ["status", () => import("./chunks/status-3HA5DZNR.mjs")],
  ["dispatch", () => import("./chunks/dispatch-BYP4S3DA.mjs")],
  ["reconcile", () => import("./chunks/reconcile-DV2XC4U2.mjs")],
  ["sweep", () => import("./chunks/sweep-I5QPGNR4.mjs")],
  ["board", () => import("./chunks/board-MQTJ7UTH.mjs")],
  ["finish", () => import("./chunks/finish-V3JYJFTG.mjs")],
  ["route", () => import("./chunks/route-6H6SH6JE.mjs")],
  ["routes", () => import("./chunks/routes-RIIULABZ.mjs")],
  ["validate", () => import("./chunks/validate-BDIJQRSW.mjs")],
  ["ticket", () => import("./chunks/ticket-BN7R4STU.mjs")]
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
