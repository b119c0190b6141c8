#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunks/chunk-AEGFSXYD.mjs";
import "./chunks/chunk-UIIV2GE6.mjs";
import {
  processContext,
  runCommand
} from "./chunks/chunk-2TSYQFEA.mjs";
import "./chunks/chunk-EXH5WET2.mjs";
import "./chunks/chunk-EXCQPNJL.mjs";
import "./chunks/chunk-CGZ2WKYX.mjs";
import "./chunks/chunk-YW6SNOHQ.mjs";
import "./chunks/chunk-3CNDO5VU.mjs";
import "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-5PY6H5FS.mjs";
import "./chunks/chunk-GVUXG7ON.mjs";
import "./chunks/chunk-ZTE3L6XG.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/route-event.ts
var invocation = { name: "route-event", command, argv: process.argv.slice(2) };
process.exitCode = await runCommand(invocation, processContext());
