import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseArguments
} from "./chunk-RHXA3M4V.mjs";
import {
  EXIT
} from "./chunk-DAD37MI4.mjs";
import {
  systemClock
} from "./chunk-4YNDNZVS.mjs";
import {
  ConfigError
} from "./chunk-VHFR7FOY.mjs";
import {
  EventError,
  InputError
} from "./chunk-GN6B75BA.mjs";
import {
  errorMessage,
  plainLine
} from "./chunk-HNE25YUQ.mjs";

// src/cli/context.ts
function processContext() {
  return {
    env: process.env,
    cwd: process.cwd(),
    stdout: { write: (text) => write(process.stdout, text) },
    stderr: { write: (text) => write(process.stderr, text) },
    stdin: async () => Buffer.concat(process.stdin.isTTY ? [] : await process.stdin.toArray()),
    clock: systemClock
  };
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
    const { commandHelp } = await import("./help-JCP27O67.mjs");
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
