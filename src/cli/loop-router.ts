#!/usr/bin/env node
import { keepHeapSmall, preferMemoryToSpeed } from '../node/heap.ts'
import { main } from './main.ts'
import { processTerminal } from './terminal.ts'

const command = process.argv[2]
if (command === 'sweep') keepHeapSmall()
if (command === 'report') preferMemoryToSpeed()
process.exitCode = await main(process.argv.slice(2), processTerminal())
