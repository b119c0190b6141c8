import { setFlagsFromString } from 'node:v8'

/**
 * A sweep, a report or a host makes much short-lived garbage. For that Node 24 would grow its young generation to
 * 128 MB, and its old one to four times what is in use, which makes it no faster.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=50')
}

/**
 * A report runs for seconds, and most of those it waits for GitHub. So it can collect garbage more often.
 * Compiling its code a second time would take 40 MB, mostly for the WebAssembly with which `fetch` parses HTTP.
 */
export function preferMemoryToSpeed(): void {
  keepHeapSmall()
  setFlagsFromString('--heap-growing-percent=10')
  for (const compiler of ['turbofan', 'maglev', 'wasm-tier-up', 'wasm-dynamic-tiering']) {
    setFlagsFromString(`--no-${compiler}`)
  }
}
