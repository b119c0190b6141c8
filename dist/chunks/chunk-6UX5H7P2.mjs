import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseArguments
} from "./chunk-46KGJHRA.mjs";
import {
  EXIT
} from "./chunk-DAD37MI4.mjs";
import {
  systemClock
} from "./chunk-4YNDNZVS.mjs";
import {
  ConfigError
} from "./chunk-7SK4GX6H.mjs";
import {
  EventError,
  InputError
} from "./chunk-WVLXA7WV.mjs";
import {
  errorMessage,
  plainLine
} from "./chunk-ASEIRBYE.mjs";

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
async function runCommand({ name, command, argv, advise }, context) {
  try {
    const args = parseArguments(argv, command, context.env);
    if (args.has("version")) return await printVersion(context);
    if (!args.has("help")) return await command.run(args, context);
    const { commandHelp } = await import("./help-CJCRQHLL.mjs");
    context.stdout.write(commandHelp(name, command));
    return EXIT.decided;
  } catch (error) {
    const exitCode = reportError(name, error, context);
    if (exitCode === EXIT.failed && advise) context.stderr.write(`${await advise(error)}
`);
    return exitCode;
  }
}
async function printVersion({ stdout }) {
  const { VERSION } = await import("./version-AUNIHKIM.mjs");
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

export {
  processContext,
  runCommand,
  printVersion,
  reportError
};
