#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunks/chunk-MFFMLUSY.mjs";
import "./chunks/chunk-E3OTPPAG.mjs";
import {
  processContext,
  runCommand
} from "./chunks/chunk-3X6HVUFB.mjs";
import "./chunks/chunk-RHXA3M4V.mjs";
import "./chunks/chunk-WLOMEM7Z.mjs";
import "./chunks/chunk-CEZP2SI2.mjs";
import "./chunks/chunk-BNXQJQDH.mjs";
import "./chunks/chunk-WEL7W5QB.mjs";
import "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-VHFR7FOY.mjs";
import "./chunks/chunk-GN6B75BA.mjs";
import "./chunks/chunk-HNE25YUQ.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/route-event.ts
var invocation = { name: "route-event", command, argv: process.argv.slice(2) };
process.exitCode = await runCommand(invocation, processContext());
