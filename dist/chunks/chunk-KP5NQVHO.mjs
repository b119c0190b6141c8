import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/node/heap.ts
import { setFlagsFromString } from "node:v8";
function keepHeapSmall() {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=50");
}
function preferMemoryToSpeed() {
  keepHeapSmall();
  setFlagsFromString("--heap-growing-percent=10");
  for (const compiler of ["turbofan", "maglev", "wasm-tier-up", "wasm-dynamic-tiering"]) {
    setFlagsFromString(`--no-${compiler}`);
  }
}

export {
  keepHeapSmall,
  preferMemoryToSpeed
};
