#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunks/chunk-ENWRI4W5.mjs";
import "./chunks/chunk-RHCTSIGX.mjs";
import "./chunks/chunk-DPCKCGVF.mjs";
import {
  processContext,
  runCommand
} from "./chunks/chunk-6UX5H7P2.mjs";
import "./chunks/chunk-46KGJHRA.mjs";
import "./chunks/chunk-2MUJBNBM.mjs";
import "./chunks/chunk-N3755BYK.mjs";
import "./chunks/chunk-XU54JB7V.mjs";
import "./chunks/chunk-7BSHPD5H.mjs";
import "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-SCSXCNMC.mjs";
import "./chunks/chunk-B5JYZMKB.mjs";
import "./chunks/chunk-7SK4GX6H.mjs";
import "./chunks/chunk-WVLXA7WV.mjs";
import "./chunks/chunk-UBA6BV42.mjs";
import "./chunks/chunk-ASEIRBYE.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/route-event.ts
var invocation = { name: "route-event", command, argv: process.argv.slice(2) };
process.exitCode = await runCommand(invocation, processContext());
