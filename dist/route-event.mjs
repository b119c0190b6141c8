#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunks/chunk-WSGURWUM.mjs";
import "./chunks/chunk-S2WJCBGR.mjs";
import {
  processContext,
  runCommand
} from "./chunks/chunk-XJG36DWE.mjs";
import "./chunks/chunk-CKPHDT3H.mjs";
import "./chunks/chunk-I2DIPOR5.mjs";
import "./chunks/chunk-N3755BYK.mjs";
import "./chunks/chunk-AEWUMVVJ.mjs";
import "./chunks/chunk-7BOC6USH.mjs";
import "./chunks/chunk-2RTHADAH.mjs";
import "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-7SK4GX6H.mjs";
import "./chunks/chunk-4TGAVR7I.mjs";
import "./chunks/chunk-UBA6BV42.mjs";
import "./chunks/chunk-ASEIRBYE.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/route-event.ts
var invocation = { name: "route-event", command, argv: process.argv.slice(2) };
process.exitCode = await runCommand(invocation, processContext());
