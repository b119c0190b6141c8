#!/usr/bin/env node
import { command } from './commands/route.ts'
import { processContext } from './context.ts'
import { runCommand } from './run.ts'

const invocation = { name: 'route-event', command, argv: process.argv.slice(2) }
process.exitCode = await runCommand(invocation, processContext())
