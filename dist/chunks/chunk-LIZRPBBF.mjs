import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  slotsStarting
} from "./chunk-JBF2WT3Z.mjs";
import {
  DAY_MS
} from "./chunk-NLMTXRP3.mjs";

// src/journal/host-marks.ts
function dayOf(time) {
  return Math.floor(time / DAY_MS);
}
async function takeMark(journal, key, day) {
  const earlier = await journal.slots(key);
  if (earlier.some(({ sequence }) => sequence >= day)) return void 0;
  const slot = { key, sequence: day, sha: await journal.write({ kind: "host" }) };
  if (!await journal.take(slot, { confirm: true })) return void 0;
  for (const old of earlier.slice(0, -1)) await journal.remove(old);
  return () => journal.remove(slot);
}
var IDLE_KEY = "host-idle";
function parseIdleMark(names) {
  const marks = names.flatMap((name) => {
    const [, digest, at] = /^(\w+)\/(\d+)$/.exec(name) ?? [];
    return digest ? { digest, at: Number(at) } : [];
  });
  return marks.toSorted((a, b) => a.at - b.at).at(-1);
}
async function setIdleMark(journal, mark) {
  const sequences = await journal.sequences("host");
  const key = mark && `${IDLE_KEY}/${mark.digest}`;
  for (const old of idleSlots(sequences)) if (old.key !== key) await journal.remove(old);
  if (!key || sequences.has(key)) return;
  const sha = sequences.get("host")?.at(-1)?.sha ?? await journal.write({ kind: "host" });
  await journal.take({ key, sequence: mark.at, sha }, { confirm: false });
}
function idleSlots(sequences) {
  return slotsStarting(sequences, `${IDLE_KEY}/`);
}
async function readIdleSince(journal) {
  const times = idleSlots(await journal.sequences(IDLE_KEY)).map(({ sequence }) => sequence);
  return times.length > 0 ? Math.max(...times) : void 0;
}
async function findHost(journal, now, mark = "host") {
  const last = (await journal.slots(mark)).at(-1)?.sequence;
  if (last === void 0) return void 0;
  return {
    day: new Date(last * DAY_MS).toISOString().slice(0, 10),
    isRecent: last >= dayOf(now) - 1
  };
}

export {
  dayOf,
  takeMark,
  IDLE_KEY,
  parseIdleMark,
  setIdleMark,
  readIdleSince,
  findHost
};
