#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunks/chunk-OZ5K7OAM.mjs";
import "./chunks/chunk-MLM7GB4N.mjs";
import {
  processContext,
  runCommand
} from "./chunks/chunk-CVJ3FJQF.mjs";
import "./chunks/chunk-4C4FKMV2.mjs";
import "./chunks/chunk-WO77JUUG.mjs";
import "./chunks/chunk-CEZP2SI2.mjs";
import "./chunks/chunk-DM3OTMAI.mjs";
import "./chunks/chunk-VY4OULEV.mjs";
import "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-VHFR7FOY.mjs";
import "./chunks/chunk-KWXKYGWZ.mjs";
import "./chunks/chunk-HNE25YUQ.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/route-event.ts
var invocation = { name: "route-event", command, argv: process.argv.slice(2) };
process.exitCode = await runCommand(invocation, processContext());
