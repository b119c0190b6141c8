import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseArguments
} from "./chunk-CKPHDT3H.mjs";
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
} from "./chunk-4TGAVR7I.mjs";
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
    clock: systemClock
  };
}
async function ask(question) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return void 0;
  const { createInterface } = await import("node:readline/promises");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return (await terminal.question(question)).trim();
  } finally {
    terminal.close();
  }
}
function write(stream, text) {
  if (stream.listenerCount("error") === 0) stream.on("error", ignoreClosedPipe);
  stream.write(text);
}
function ignoreClosedPipe(error) {
  if (error.code !== "EPIPE") throw error;
}

// src/cli/run.ts
async function runCommand({ name, command, argv }, context) {
  try {
    const args = parseArguments(argv, command, context.env);
    if (args.has("version")) return await printVersion(context);
    if (!args.has("help")) return await command.run(args, context);
    const { commandHelp } = await import("./help-QXMH2HKZ.mjs");
    context.stdout.write(commandHelp(name, command));
    return EXIT.decided;
  } catch (error) {
    return reportError(name, error, context);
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
