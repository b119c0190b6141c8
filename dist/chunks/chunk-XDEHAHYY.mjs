import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  redact
} from "./chunk-VDRQKIBL.mjs";

// src/host/no-machine.ts
function refuse() {
  throw new Error("No program and no git may run here.");
}
function noMachine(secrets) {
  return {
    redact: (text) => redact(text, secrets),
    log() {
    },
    run: refuse,
    withClone: refuse,
    withFolder: refuse,
    beforeStopping: refuse,
    folderAt: refuse,
    watchCheckout: refuse
  };
}

export {
  noMachine
};
