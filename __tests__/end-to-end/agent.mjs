// A scripted agent: it reads the brief and the task, and makes the edit that they ask for.
import { readFileSync, writeFileSync } from 'node:fs'

const EDITS = [
  { asked: 'ignores the quantity', from: 'item.price', to: 'item.price * item.quantity' },
  { asked: 'no quantity', from: 'item.quantity', to: '(item.quantity ?? 1)' },
]

const [, taskFile] = /^task_file=(.+)$/m.exec(readFileSync(0, 'utf8'))
const task = readFileSync(taskFile, 'utf8')
const { from, to } = EDITS.find(({ asked }) => task.includes(asked))
writeFileSync('basket.mjs', readFileSync('basket.mjs', 'utf8').replace(from, to))
console.log(`basket.mjs: ${from} is now ${to}`)
