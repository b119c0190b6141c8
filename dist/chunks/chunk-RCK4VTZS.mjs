import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  listOf,
  notChecked,
  ok,
  problem,
  warning
} from "./chunk-FGP5FZX6.mjs";
import {
  primaryBranch,
  readBranchModel
} from "./chunk-JBF2WT3Z.mjs";
import {
  hasStatus,
  isDenied
} from "./chunk-VFH26TMX.mjs";
import {
  SECOND_MS
} from "./chunk-NLMTXRP3.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";

// src/setup/doctor/probe.ts
var PROBE_PREFIX = "refs/loop-router/probe/";
var RACERS = 5;
var PATIENCE_MS = 7 * SECOND_MS;
var POLL_MS = 250;
var UNSAFE = "Do not run the router here: two jobs could start one request twice.";
async function probeJournal({ context }) {
  const { race, cleanUp } = journalTrials(context, context.repo);
  const raced = await race().catch(probeFailed);
  const cleaned = await cleanUp();
  return cleaned.status === "ok" ? [raced] : [raced, cleaned];
}
function probeFailed(error) {
  const evidence = `The probe could not finish: ${errorMessage(error)}`;
  if (hasStatus(error, 409, 422)) {
    return problem(evidence, "The repo must have a commit, and allow refs under refs/loop-router/.");
  }
  if (isDenied(error)) return notChecked(evidence, "Run it with a token that has contents: write.");
  return notChecked(evidence, "Run it again later.");
}
function journalTrials({ journal: { store }, clock }, repo) {
  const folder = `${PROBE_PREFIX}${crypto.randomUUID()}/`;
  const [single, raced] = [`${folder}1`, `${folder}2`];
  const tried = [];
  let record;
  async function awaitHolder(ref) {
    for (let lagMs = 0; ; lagMs += POLL_MS) {
      const sha = (await store.list(folder)).find(({ name }) => name === ref)?.sha;
      if (sha !== void 0 || lagMs >= PATIENCE_MS) return { sha, lagMs };
      await clock.sleep(POLL_MS);
    }
  }
  async function create() {
    const sha = await store.write(folder, await store.writeBlob(folder));
    tried.push(single);
    await store.create(single, sha);
    record = sha;
    return ok("It was accepted.");
  }
  async function readBack() {
    if (!record) return notChecked("There is no ref to read.", "See the first row.");
    const { sha, lagMs } = await awaitHolder(single);
    if (sha !== record) {
      return problem(
        `The ref was not listed within ${lagMs} ms.`,
        "Jobs fail until it is. If it lasts, report it."
      );
    }
    if (await store.read(sha) !== folder) return problem("The record came back changed.", UNSAFE);
    return ok(lagMs === 0 ? "The first read had it." : `It was listed after about ${lagMs} ms.`);
  }
  async function readAtOnce() {
    if (!record || !(await awaitHolder(single)).sha) {
      return notChecked("There is no ref to read.", "See the rows above.");
    }
    const [opened] = await store.listFolders([{ prefix: folder, isOpened: true }]);
    const [paged] = (await store.listPage(PROBE_PREFIX, { size: 1 })).nodes;
    const text = (await store.readMany([record])).get(record);
    const isListed = opened?.name === single && paged?.name.startsWith(PROBE_PREFIX);
    return isListed && [opened.text, opened.file, text].every((one) => one === folder) ? ok("A query listed the ref, and read its record.") : warning(
      "A query did not show the ref with its record.",
      "The router works without that, but a pass then costs more as the journal grows. Report it."
    );
  }
  async function race() {
    const shas = await Promise.all(
      Array.from({ length: RACERS }, (_, racer) => store.write(`${raced} ${racer}`))
    );
    tried.push(raced);
    const replies = await Promise.allSettled(shas.map((sha2) => store.create(raced, sha2)));
    const { sha } = await awaitHolder(raced);
    const winners = shas.filter((_, racer) => replies[racer]?.status === "fulfilled");
    const errors = replies.flatMap(
      (one, racer) => one.status === "rejected" && shas[racer] !== sha ? one.reason : []
    );
    const outage = errors.find((error) => !hasStatus(error, 409, 422));
    if (outage || errors.length === RACERS) throw outage ?? errors[0];
    const evidence = `${winners.length} of ${RACERS} creates were told that they had won`;
    if (winners.length > 1) return problem(`${evidence}.`, UNSAFE);
    if (sha === void 0) return warning(`${evidence}, and no ref was listed.`, "Run this again.");
    return (winners[0] ?? sha) === sha ? ok(`${evidence}, and one holds the ref.`) : problem(`${evidence}, but another holds the ref.`, UNSAFE);
  }
  async function cleanUp() {
    await Promise.allSettled(tried.map((ref) => store.remove(ref)));
    let left = tried;
    for (let waitedMs = 0; left.length > 0 && waitedMs <= PATIENCE_MS; waitedMs += SECOND_MS) {
      if (waitedMs > 0) await clock.sleep(SECOND_MS);
      const listed = await store.list(folder).catch(() => void 0);
      left = listed?.map(({ name }) => name) ?? left;
    }
    if (left.length === 0) return ok("No ref of these trials is left.");
    const commands = left.map((ref) => `\`gh api --method DELETE repos/${repo}/git/${ref}\``);
    const fix = `Run ${listOf(commands)}. The router never reads these refs.`;
    return problem(`Refs may be left under \`${folder}\`.`, fix);
  }
  return { create, readBack, readAtOnce, race, cleanUp };
}

// src/setup/doctor/signing.ts
var USE_A_BOT = "Give the router an App's token or GITHUB_TOKEN.";
async function readSigning(context) {
  const { github, repo } = context;
  const model = await readBranchModel(context, repo);
  const head = model.heads.get(primaryBranch(model) ?? model.defaultBranch);
  if (head === void 0) return void 0;
  const bases = new Set(model.lines.flatMap((line) => [...line.integration, ...line.releaseBases]));
  const rules = await Promise.all([...bases].map((base) => github.readBranchRules(repo, base)));
  const { author, isVerified } = await github.createCommit(repo, {
    message: "Does GitHub sign this commit?",
    tree: await github.readTreeOf(repo, head),
    parents: [head]
  });
  const isRequired = rules.some(({ requiresSignatures }) => requiresSignatures);
  return { isVerified, isRequired, isBot: author.name.endsWith("[bot]") };
}
function describeSigning(signing) {
  if (!signing) return notChecked("The repo has no commit to build on.", "Push one first.");
  const { isVerified, isRequired, isBot } = signing;
  if (isVerified) return ok("GitHub made a commit for this token, and shows it as verified.");
  const said = "GitHub made a commit for this token, and did not sign it.";
  const fix = isBot ? "On Enterprise Server, have an admin turn on web commit signing. Elsewhere, report it." : USE_A_BOT;
  return isRequired ? problem(`${said} A base branch takes only signed commits, so the router's cannot merge.`, fix) : warning(`${said} No base branch requires that.`, fix);
}
async function trySigning(context) {
  return describeSigning(await readSigning(context));
}
async function probeSigning({ context }) {
  const signing = await readSigning(context);
  if (!signing || signing.isBot || signing.isVerified) return [describeSigning(signing)];
  const evidence = "A base branch takes only signed commits, and GitHub signs none for a person's token.";
  const fix = "Run the Action's `mode: doctor`, which tries the jobs' own token.";
  return signing.isRequired ? [notChecked(evidence, fix)] : [];
}

export {
  probeJournal,
  journalTrials,
  trySigning,
  probeSigning
};
