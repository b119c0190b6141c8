import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GitError
} from "./chunk-HFQYFNVT.mjs";
import {
  MINUTE_MS,
  SECOND_MS
} from "./chunk-4YNDNZVS.mjs";
import {
  errorMessage
} from "./chunk-ASEIRBYE.mjs";

// src/git/clone.ts
import { execFile } from "node:child_process";

// src/git/folder.ts
import { lstat, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
function folderAt(path) {
  const pathOf = (name) => join(path, name);
  return {
    path,
    async write(name, content) {
      await mkdir(path, { recursive: true });
      await writeFile(pathOf(name), content);
      return pathOf(name);
    },
    async read(name, mostBytes) {
      const stats = await lstat(pathOf(name)).catch(() => void 0);
      if (!stats?.isFile()) return "missing";
      return stats.size > mostBytes ? "too-large" : readFile(pathOf(name));
    }
  };
}
async function withFolder(work) {
  const path = await mkdtemp(join(tmpdir(), "loop-router-"));
  try {
    return await work(folderAt(path));
  } finally {
    await rm(path, { recursive: true, force: true });
  }
}

// src/git/clone.ts
var TIMEOUT_MS = 10 * MINUTE_MS;
var MOST_OUTPUT_BYTES = 64 * 1024 * 1024;
function gitIn({ cwd, env }) {
  const options = { cwd, env, timeout: TIMEOUT_MS, maxBuffer: MOST_OUTPUT_BYTES };
  return {
    git: (args, stdin) => new Promise((resolve, reject) => {
      const child = execFile("git", args, options, (error, stdout, stderr) => {
        if (error) reject(new GitError(args, stderr || stdout || error.message, child.exitCode));
        else resolve(stdout.trimEnd());
      });
      child.stdin?.on("error", () => {
      }).end(stdin);
    })
  };
}
function withClone(remote, env, work) {
  return withFolder(async ({ path: folder }) => {
    const clone = { folder, ...gitIn({ cwd: folder, env: sealedEnvironment(env, remote) }) };
    await clone.git(["init", "--quiet", "--template="]);
    await clone.git(["remote", "add", "origin", remote.url]);
    return work(clone);
  });
}
function sealedEnvironment(env, { url, token }) {
  const settings = Object.entries({
    [`http.${url}.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    "credential.helper": "",
    "core.hooksPath": "/dev/null",
    "core.fsmonitor": "false",
    "core.quotePath": "false",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "user.name": "loop-router",
    "user.email": "loop-router@noreply.invalid"
  });
  const inherited = Object.entries(env).filter(([name]) => !/^GIT_(?!SSL_|EXEC_PATH)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value]
      ])
    ),
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0"
  };
}

// src/runners/placeholders.ts
function fill(template, values) {
  return template.replaceAll(
    /\{(\w+)\}/g,
    (whole, name) => Object.hasOwn(values, name) ? values[name] ?? "" : whole
  );
}
function fillPlaceholders(template, job) {
  const { loop, repo, number, target = repo, model, claim, brief } = job;
  const { version, ticket, lane, profile } = job.pointers;
  const own = { loop, repo, number: number?.toString(), target, model, claim, brief };
  return fill(template, { ...own, version, ticket, lane, profile });
}
function missingModel({ who, templates, loop, model }) {
  if (model !== void 0 || !templates.some((text) => text.includes("{model}"))) return void 0;
  return {
    message: `${who} passes {model}, and ${loop} names no model.`,
    fix: `Set \`loops.${loop}.model\` in the overlay.`
  };
}

// src/process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

// src/json.ts
function parseJson(text, schema) {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return void 0;
  }
}

// src/process.ts
var GRACE_MS = 5 * SECOND_MS;
var STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runProgram(program) {
  const [file = "", ...args] = program.argv;
  const { env, cwd } = program;
  let child;
  try {
    child = spawn(file, args, { env, cwd, detached: true });
    await once(child, "spawn");
  } catch (error) {
    return { kind: "not-started", cause: errorMessage(error) };
  }
  const { pid, stdin, stdout, stderr } = child;
  const exited = once(child, "exit");
  const closed = once(child, "close");
  stdin.on("error", () => {
  }).end(program.stdin);
  createInterface(stdout).on("line", (line) => program.onLine(line, "stdout"));
  createInterface(stderr).on("line", (line) => program.onLine(line, "stderr"));
  let hasTimedOut = false;
  const timers = [
    setTimeout(() => {
      hasTimedOut = true;
      signalGroup(pid, "SIGTERM");
    }, program.timeoutMs),
    setTimeout(() => signalGroup(pid, "SIGKILL"), program.timeoutMs + GRACE_MS)
  ];
  const stopWithUs = (signal) => {
    signalGroup(pid, "SIGKILL");
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stopWithUs);
  await exited;
  signalGroup(pid, "SIGKILL");
  timers.push(setTimeout(() => [stdout, stderr].map((pipe) => pipe.destroy()), GRACE_MS));
  await closed;
  timers.forEach(clearTimeout);
  for (const signal of STOP_SIGNALS) process.off(signal, stopWithUs);
  if (hasTimedOut) return { kind: "timed-out" };
  return child.exitCode === null ? { kind: "killed", signal: child.signalCode ?? "a signal" } : { kind: "exited", code: child.exitCode };
}
async function askProgram(program, schema) {
  const lines = [];
  const exit = await runProgram({
    ...program,
    onLine: (line, stream) => stream === "stdout" && lines.push(line)
  });
  return { exit, answer: parseJson(lines.join("\n"), schema) };
}
function describeExit(exit) {
  switch (exit.kind) {
    case "exited":
      return `exited with ${exit.code}`;
    case "killed":
      return `was ended by ${exit.signal}`;
    case "timed-out":
      return "ran out of time and was ended";
    case "not-started":
      return `could not be started (${exit.cause})`;
  }
}
function succeeded(exit) {
  return exit.kind === "exited" && exit.code === 0;
}
function signalGroup(pid, signal) {
  try {
    if (pid !== void 0) process.kill(-pid, signal);
  } catch {
  }
}

export {
  folderAt,
  withFolder,
  gitIn,
  withClone,
  parseJson,
  fill,
  fillPlaceholders,
  missingModel,
  runProgram,
  askProgram,
  describeExit,
  succeeded
};
