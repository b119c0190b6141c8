import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  findHost,
  readIdleSince
} from "./chunk-LIZRPBBF.mjs";
import {
  DAY_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";

// src/app/host-sighting.ts
async function sightHost(context) {
  const { journal, github, repo, clock } = context;
  const host = await findHost(journal, clock.now());
  const since = host && !host.isRecent ? await readIdleSince(journal) : void 0;
  if (!host || since === void 0) return host;
  const changed = await github.listSubjects(repo, { state: "all", since: isoTime(since) });
  return { ...host, isIdle: changed.every(({ updatedAt }) => updatedAt > clock.now() - DAY_MS) };
}

export {
  sightHost
};
