#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  command
} from "./chunks/chunk-WWTVSGEF.mjs";
import "./chunks/chunk-5Y6I6F2D.mjs";
import "./chunks/chunk-I2DIPOR5.mjs";
import "./chunks/chunk-N3755BYK.mjs";
import "./chunks/chunk-WTYHGOQS.mjs";
import "./chunks/chunk-NCKZJCTM.mjs";
import {
  processContext,
  runCommand
} from "./chunks/chunk-IIMJNQZI.mjs";
import "./chunks/chunk-DAD37MI4.mjs";
import "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-JD6HMO2Q.mjs";
import "./chunks/chunk-RRI327H4.mjs";
import "./chunks/chunk-7SK4GX6H.mjs";
import "./chunks/chunk-SDTTPPOS.mjs";
import "./chunks/chunk-4TGAVR7I.mjs";
import "./chunks/chunk-UBA6BV42.mjs";
import "./chunks/chunk-ASEIRBYE.mjs";
import "./chunks/chunk-7ERQRZUV.mjs";

// src/cli/route-event.ts
var invocation = { name: "route-event", command, argv: process.argv.slice(2) };
process.exitCode = await runCommand(invocation, processContext());
