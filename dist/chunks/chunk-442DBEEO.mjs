import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GitError,
  MAX_OUTPUT_CHARS
} from "./chunk-EWLDKUNH.mjs";
import {
  MINUTE_MS,
  SECOND_MS
} from "./chunk-NLMTXRP3.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";

// src/node/stop-signals.ts
var STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var TIME_TO_END_MS = 8 * SECOND_MS;
var stopping = new AbortController();
var received;
var underWay = 0;
async function beforeStopping(work) {
  if (underWay++ === 0) for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    return await work(stopping.signal);
  } finally {
    if (--underWay === 0) release();
  }
}
function onSignal(signal) {
  if (received) return release();
  received = signal;
  stopping.abort();
  setTimeout(release, TIME_TO_END_MS).unref();
}
function release() {
  for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  if (received) process.kill(process.pid, received);
}

// src/node/git.ts
import { execFile } from "node:child_process";
import { appendFile } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/node/files.ts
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
    async read(name, maxBytes) {
      const stats = await lstat(pathOf(name)).catch(() => void 0);
      if (!stats) return "missing";
      if (!stats.isFile()) return "unreadable";
      if (stats.size > maxBytes) return "too-large";
      return readFile(pathOf(name)).catch(() => "unreadable");
    }
  };
}
async function withFolder(work, parent = tmpdir()) {
  const path = await mkdtemp(join(parent, "loop-router-"));
  try {
    return await work(folderAt(path));
  } finally {
    await rm(path, { recursive: true, force: true });
  }
}

// src/node/git.ts
var TIMEOUT_MS = 10 * MINUTE_MS;
var MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
var NO_USER_CONFIG = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
var NO_CONVERSION = "* -text -ident -filter !working-tree-encoding !conflict-marker-size\n";
function gitIn({ cwd, env }) {
  const options = { cwd, env, timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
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
    const clone = {
      folder,
      ...gitIn({ cwd: folder, env: isolatedEnv(env, remote) }),
      async keepBytes(isOn) {
        await folderAt(join2(folder, ".git/info")).write("attributes", isOn ? NO_CONVERSION : "");
      }
    };
    await clone.git(["init", "--quiet", "--template="]);
    await appendFile(join2(folder, ".git/config"), cloneConfig(remote));
    return work(clone);
  });
}
function cloneConfig({ url }) {
  return `[remote "origin"]
url = ${JSON.stringify(url)}
fetch = +refs/heads/*:refs/remotes/origin/*
[user]
name = loop-router
email = loop-router@noreply.invalid
[commit]
gpgSign = false
`;
}
function isolatedEnv(env, { url, token }) {
  const settings = Object.entries({
    [`http.${url}.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    "credential.helper": "",
    "core.hooksPath": "/dev/null",
    "core.fsmonitor": "false",
    "core.quotePath": "false",
    "gc.auto": "0",
    "maintenance.auto": "false"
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
    ...NO_USER_CONFIG,
    GIT_TERMINAL_PROMPT: "0"
  };
}

// src/node/process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";

// src/node/lines.ts
var LEFT_OUT = "(A line of more than 1,000,000 characters is left out.)";
function readLines(stream, onLine) {
  let line = "";
  let endedInReturn = false;
  const endLine = () => {
    onLine(line.length > MAX_OUTPUT_CHARS ? LEFT_OUT : line);
    line = "";
  };
  stream.setEncoding("utf8").on("data", (chunk) => {
    const text = endedInReturn ? chunk.replace(/^\n/, "") : chunk;
    endedInReturn = chunk.endsWith("\r");
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) endLine();
      if (line.length <= MAX_OUTPUT_CHARS) line += piece;
    }
  });
  stream.on("end", () => line !== "" && endLine());
}

// src/node/process.ts
var GRACE_MS = 5 * SECOND_MS;
function runProgram(program) {
  return beforeStopping(
    (stopping2) => runUntil(AbortSignal.any([stopping2, program.signal ?? stopping2]), program)
  );
}
async function runUntil(signal, program) {
  if (signal.aborted) return { kind: "stopped" };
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
  const watchdog = startWatchdog(pid);
  const exited = once(child, "exit");
  const closed = once(child, "close");
  stdin.on("error", () => {
  }).end(program.stdin);
  readLines(stdout, (line) => program.onLine(line, "stdout"));
  readLines(stderr, (line) => program.onLine(line, "stderr"));
  let ended;
  const end = (kind) => {
    ended ??= { kind };
    signalGroup(pid, program.stopSignal ?? "SIGTERM");
    timers.push(setTimeout(() => signalGroup(pid, "SIGKILL"), GRACE_MS));
  };
  const timers = [setTimeout(() => end("timed-out"), program.timeoutMs)];
  const stop = () => end("stopped");
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  await exited;
  signal.removeEventListener("abort", stop);
  signalGroup(pid, "SIGKILL");
  watchdog.kill("SIGKILL");
  timers.push(setTimeout(() => [stdout, stderr].map((pipe) => pipe.destroy()), GRACE_MS));
  await closed;
  timers.forEach(clearTimeout);
  if (ended) return ended;
  return child.exitCode === null ? { kind: "killed", signal: child.signalCode ?? "a signal" } : { kind: "exited", code: child.exitCode };
}
function startWatchdog(pid) {
  const script = `read -r _; kill -s KILL -- -${pid}`;
  const stdio = ["pipe", "ignore", "ignore"];
  return spawn("/bin/sh", ["-c", script], { env: {}, stdio, detached: true }).on("error", () => {
  });
}
function signalGroup(pid, signal) {
  try {
    if (pid !== void 0) process.kill(-pid, signal);
  } catch {
  }
}

export {
  beforeStopping,
  folderAt,
  withFolder,
  NO_USER_CONFIG,
  gitIn,
  withClone,
  runProgram
};
