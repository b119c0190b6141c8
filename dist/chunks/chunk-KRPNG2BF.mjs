import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  oldestFirst
} from "./chunk-IQRQDIO6.mjs";
import {
  MISTAKE
} from "./chunk-OFWA7RQS.mjs";
import {
  ATTEMPT,
  COMMENT,
  SWEEP_KEY,
  askOf,
  asksForAct,
  builtinOf,
  checkPolled,
  checkRun,
  checkedEntry,
  followedRule,
  hasMarker,
  heldByOf,
  isApproval,
  isAwaitingAnswer,
  isHoldComment,
  isInFlight,
  isListening,
  isPending,
  isPullStep,
  isReplied,
  isSettled,
  lastRun,
  linesNamedIn,
  mergeAdvice,
  mergeNotes,
  mergesOnApproval,
  moveTo,
  openTracker,
  openWork,
  opensWithMention,
  peekBlobRecord,
  phaseOf,
  plainWords,
  planOf,
  portBranch,
  pullNotes,
  pullOf,
  readAllowed,
  readAttempt,
  readProgress,
  readSweepMemory,
  replyAdvice,
  replyNotes,
  rootOf,
  runLink,
  standingSteps,
  stepBefore,
  stepsOf,
  successorOf,
  swapNotes,
  sweepEntry,
  sweepPolicy,
  sweptTracker,
  takesReply,
  topicOf,
  watchedOf,
  workOf
} from "./chunk-JBF2WT3Z.mjs";
import {
  LOOPS,
  labelRules
} from "./chunk-4MHOAVV7.mjs";
import {
  isReason,
  kindOf,
  verdict,
  warnOf
} from "./chunk-WHALNUEY.mjs";
import {
  hasLabel
} from "./chunk-IWDCXUUF.mjs";
import {
  ROUTER_MARKER,
  sameLabel,
  sameLogin
} from "./chunk-4JPYAJVO.mjs";
import {
  inBatches
} from "./chunk-ITRO27M4.mjs";
import {
  isoTime,
  wholeSecond
} from "./chunk-NLMTXRP3.mjs";
import {
  cut,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/app/needs/dealt-with.ts
var secondOf = (time) => wholeSecond(Date.parse(time));
function isAboutPull(ask) {
  return ask === "review" || ask === "conflict" || ask === "red-ci" || ask === "no-ci";
}
function hasEnded(facts) {
  const { entry, subject, pulls, loops } = facts;
  if (!subject) return false;
  const goesOn = loops.get(entry.loop)?.accepts.whenMerged ?? mergeNotes.read(entry).landing;
  if (subject.state === "closed" || subject.state === "merged" && !goesOn) return true;
  if (isWithdrawn({ ...facts, subject })) return true;
  const [own] = pulls;
  if (!own?.pull || !isPullStep(entry)) return false;
  if (own.state !== "open") return !isSettled(entry) || isAboutPull(kindOf(entry).asks);
  const { sha, isUpdating } = watchedOf(entry);
  return own.pull.isDraft || own.pull.head !== sha && !isUpdating;
}
function isWithdrawn(facts) {
  const { entry, subject, config, policy } = facts;
  const isOff = (label) => !hasLabel(subject, label);
  if (policy) {
    const isUngranted = policy.lanes.every(({ label }) => isOff(label));
    return isUngranted && (policy.strategy === "one" || isHoldComment(entry));
  }
  if (isListening(entry)) return false;
  const hasBegun = entry.runs.length > 0 || swapNotes.read(entry).isSwapped === true;
  const isSwapped = followedRule(entry) ?? (hasBegun && heldByOf(facts, entry));
  const builtin = entry.state === "handed-over" ? builtinOf(facts, entry) : void 0;
  const { add = [], remove = [] } = entry.notice?.labels ?? builtin?.labels?.(config.labels).blocked ?? {};
  const isKept = !isSwapped && !hasLabel({ labels: remove }, entry.label);
  const marks = [...isKept ? [entry.label] : [], ...isPending(entry) ? [] : add];
  return marks.some(
    (label) => isOff(label) && changesOf(subject, label, "unlabeled").some((at) => at >= secondOf(entry.at))
  );
}
function changesOf({ events }, name, change) {
  return events.flatMap(
    ({ type, label = "", at }) => type === change && sameLabel(label, name) ? at : []
  );
}
function hasActed(facts, ask) {
  const { subject, pulls } = facts;
  if (!subject) return false;
  const seen = { ...facts, subject };
  return (
    // The configuration has just been read, with no mistake.
    facts.entry.message.startsWith(MISTAKE) || isAskedAgain(seen) || hasTicketMoved(seen) || facts.entry.loop !== LOOPS.port && pulls.some((pull) => isMended(facts, ask, pull))
  );
}
function isAskedAgain({ entry, entries, subject, policy }) {
  const [first = entry] = stepsOf(entry, entries);
  const askedAt = Date.parse(first.requestedAt);
  const isRecorded = (at) => entries.some((one) => !followedRule(one) && Date.parse(one.requestedAt) === at);
  const labels = policy ? policy.lanes.map(({ label }) => label) : [entry.label];
  return labels.some((label) => {
    const at = changesOf(subject, label, "labeled").at(-1) ?? 0;
    return hasLabel(subject, label) && at > askedAt && !isRecorded(at);
  });
}
function repliesTo(facts) {
  const { entry, entries, subject } = facts;
  const isAwaited = entry.state === "waiting" && isAwaitingAnswer(entry);
  const takesAny = isAwaited || takesReply(facts, entry) || isHoldComment(entry);
  const takesApproval = isListening(entry) && kindOf(entry).asks === "plan";
  const from = secondOf((isListening(entry) ? successorOf(entry) : entry).requestedAt);
  const heard = entries.filter(isReplied).flatMap((one) => replyNotes.read(one).replies ?? []);
  return (subject?.comments ?? []).filter(
    ({ id, at, author, isOutsider, body }) => (takesAny || takesApproval && isApproval({ body })) && at >= from && (!isOutsider || sameLogin(author.login, entry.actor)) && !(author.isBot || heard.includes(id)) && !(hasMarker(body) || opensWithMention(body))
  );
}
function hasTicketMoved({ entry, subject, policy }) {
  if (!policy) return false;
  const { labels, states, strategy } = policy;
  const isIn = (stage) => subject.stage === stage || hasLabel(subject, states[stage]);
  if (entry.reason === "escalated-now") {
    return !entry.commentDue && !hasLabel(subject, labels.escalated);
  }
  if (entry.reason === "failed-handoff") return !isIn("in_progress");
  if (isHoldComment(entry)) {
    const changes = [subject.editedAt ?? 0, ...subject.events.map(({ at }) => at)];
    return changes.some((at) => at > Date.parse(entry.requestedAt));
  }
  if (entry.event !== ATTEMPT) return false;
  if (kindOf(entry).asks === "stalled") {
    const marked = changesOf(subject, labels.done, "labeled");
    const claimedAt = secondOf(lastRun(entry)?.claimedAt ?? entry.at);
    return isIn("in_review") || marked.some((at) => at >= claimedAt);
  }
  return strategy === "fleet" && isIn("todo");
}
function isMended(facts, ask, glance) {
  const { entry, subject } = facts;
  if (!glance.pull) return false;
  if (glance.state !== "open") return isAboutPull(ask);
  const mayBeLeft = glance !== subject && entry.loop !== LOOPS.release;
  if (mayBeLeft && isLeftToLoop(facts, glance)) return true;
  const { checks, hasConflict, head, isDraft, needsApproval } = glance.pull;
  const isRed = checks.some((check) => check.isRed);
  const isPushedTo = (mergeNotes.read(entry).head ?? head) !== head;
  if (entry.reason === "draft") return !isDraft;
  if (entry.reason === "merge-blocked") {
    const { state, at = 0 } = lastReviewOf(glance) ?? {};
    return state === "APPROVED" && at >= secondOf(entry.at) && !needsApproval;
  }
  if (ask === "conflict") return hasConflict === false || hasConflict === void 0 && isPushedTo;
  const isRunAgain = checks.some(({ at }) => at >= secondOf(entry.at));
  if (ask === "red-ci" && (isPushedTo || isRunAgain && !isRed)) return true;
  if (ask === "no-ci") return isPushedTo || checks.some(({ at }) => at > Date.parse(entry.at));
  return isPullStep(entry) && ask !== "cost" && ask !== "review" && asksForChanges(entry, glance);
}
function isLeftToLoop({ config }, pull) {
  const rules = [LOOPS.merge, LOOPS.rework].flatMap((loop) => labelRules(config.table, loop));
  return rules.some(({ label }) => hasLabel(pull, label));
}
function lastReviewOf({ pull }) {
  return pull?.reviews.findLast(
    ({ author, isOutsider, sha, state, hasThreads }) => !author.isBot && !isOutsider && sha === pull.head && (state !== "COMMENTED" || hasThreads)
  );
}
function asksForChanges(entry, pull) {
  const { state, at = 0 } = lastReviewOf(pull) ?? {};
  if (state === "COMMENTED") return at > Date.parse(entry.at);
  return state === "CHANGES_REQUESTED" && at >= secondOf(entry.at);
}

// src/app/needs/decide.ts
var MAX_SAID = 200;
var KIND_OF_LOOP = { [LOOPS.port]: "port", [LOOPS.release]: "release" };
function decideNeeds(facts) {
  const { repo, name, entry, subject, pulls } = facts;
  const asked = askedIn(facts);
  const ask = askOf(entry) && askOf(asked);
  if (!ask || hasEnded(facts) || hasActed(facts, ask)) return [];
  const { loop, reason } = asked;
  const need = {
    repo,
    subject: name,
    title: subject?.title,
    url: placeOf(facts, ask),
    since: asked.at,
    kind: ask !== "review" && KIND_OF_LOOP[loop] || ask,
    message: messageOf(entry.notice ? entry : asked),
    next: plainWords(facts.advice),
    loop,
    reason
  };
  if (ask === "review" && pulls.length > 0) {
    return pulls.flatMap((pull) => reviewOf(facts, { ...need, url: pull.url }, pull) ?? []);
  }
  const lines = loop === LOOPS.port ? linesNamedIn(entry) : [];
  const isPorted = pulls.filter(({ state }) => state !== "closed").length === lines.length;
  return lines.length > 0 && isPorted ? [] : [need];
}
function askedIn({ entry, entries }) {
  const isAwaiting = entry.reason === "awaiting-answer" && isAwaitingAnswer(entry);
  const before = isAwaiting ? stepBefore(entry, entries) : void 0;
  return before && kindOf(before).asks ? before : entry;
}
function placeOf(facts, ask) {
  const { entry, subject, pulls } = facts;
  if (ask === "stalled") return runLink(lastRun(entry)) ?? subject?.url;
  const [pull] = isAboutPull(ask) ? pulls : [];
  if (pull && pull !== subject) return pull.url;
  const marker = `${ROUTER_MARKER}v1:${topicOf(entry)} `;
  const plan = ask === "plan" ? planOf(entry) : void 0;
  const isAsking = ({ id, body }) => body.startsWith(marker) || plan?.state === "posted" && id === plan.comment;
  return subject?.comments.findLast(isAsking)?.url ?? subject?.url;
}
function messageOf(entry) {
  const { asks } = kindOf(entry);
  if (asks === "stalled" && entry.message.includes(entry.loop)) return "Its run shows no progress.";
  const hasWords = asks === "question" || entry.reason === "blocked";
  const words = excerpt(hasWords && entry.notice?.text || "");
  return asks === "question" && words ? words : `${plainWords(entry.message)} ${words}`.trim();
}
function excerpt(markdown) {
  const text = markdown.replaceAll(/<!--.*?-->|&#8203;|\u200B|^> ?/gm, "").replaceAll(/\s+/g, " ").trim();
  return text && `"${cut(text, MAX_SAID)}${text.length > MAX_SAID ? "\u2026" : ""}"`;
}
function reviewOf(facts, need, pull) {
  const { entry } = facts;
  if (pull.state !== "open" || isLeftToLoop(facts, pull) || asksForChanges(entry, pull)) {
    return void 0;
  }
  const review = lastReviewOf(pull);
  if (review?.state !== "APPROVED") return need;
  const approved = { ...need, kind: "merge", since: isoTime(review.at) };
  if (isPullStep(entry) && mergesOnApproval(facts)) {
    const isHeld = !entry.next.startsWith("Review it.") && review.at <= Date.parse(entry.at);
    return isHeld ? approved : void 0;
  }
  const message = `${review.author.login} has approved #${pull.number}.`;
  return { ...approved, message, next: mergeAdvice(facts) };
}

// src/app/needs/glances.ts
var nameOf = (one) => `${one.repo.toLowerCase()} ${"branch" in one ? one.branch : one.number}`;
function numberOf({ source: { ref } }) {
  return "number" in ref ? ref.number : Number(/^\d+$/.exec(ref.ticket.id)?.[0]) || void 0;
}
function pullsOf(repo, { work, entry }) {
  if (entry.loop === LOOPS.port) {
    const source = Number(work.ledger.key);
    return linesNamedIn(entry).map((line) => ({ repo, branch: portBranch(source, line) }));
  }
  if (entry.loop === LOOPS.release && phaseOf(entry)?.name !== "merge") return [];
  const own = Number(pullNotes.read(entry).pull);
  if (own) return [{ repo: entry.target ?? repo, number: own }];
  const url = stepsOf(entry, work.ledger.entries).map(pullOf).findLast(Boolean);
  const [, where, number] = /([\w-]+\/[\w.-]+)\/pull\/(\d{1,9})$/.exec(url ?? "") ?? [];
  return where ? [{ repo: where, number: Number(number) }] : [];
}
async function readGlances(context, steps, titles) {
  const { repo, github } = context;
  const wanted = /* @__PURE__ */ new Map();
  const all = [
    ...titles.map((number) => ({ repo, number, isTitleOnly: true })),
    ...steps.flatMap((step) => {
      const number = numberOf(step.work);
      return [...number ? [{ repo, number }] : [], ...pullsOf(repo, step)];
    })
  ];
  for (const one of all) wanted.set(nameOf(one), one);
  const found = /* @__PURE__ */ new Map();
  for (const where of new Set(all.map((one) => one.repo.toLowerCase()))) {
    const some = [...wanted.values()].filter((one) => one.repo.toLowerCase() === where);
    const reading = github.readGlances(some[0]?.repo ?? where, some);
    const glances = await (where === repo.toLowerCase() ? reading : reading.catch(warnOf(context, `What was done in ${where} cannot be seen`)));
    some.forEach((one, at) => found.set(nameOf(one), glances?.[at]));
  }
  const tickets = await readTickets(context, steps);
  function of(step) {
    const number = numberOf(step.work);
    const { ref } = step.work.source;
    const ticket = "ticket" in ref && !number ? tickets.get(ref.ticket.id) : void 0;
    const subject = number ? found.get(nameOf({ repo, number })) : ticket?.glance;
    const pulls = pullsOf(repo, step).flatMap((one) => found.get(nameOf(one)) ?? []);
    const isOwnPull = subject?.pull !== void 0 && step.entry.loop !== LOOPS.port;
    return {
      subject,
      pulls: isOwnPull ? [subject] : pulls,
      name: number ? `#${number}` : ticket?.name ?? step.work.source.name,
      isGone: !subject && !ticket
    };
  }
  return { of, titleOf: (number) => found.get(nameOf({ repo, number })) };
}
async function readTickets(context, steps) {
  const ids = new Set(
    steps.flatMap(({ work }) => {
      const { ref } = work.source;
      return "ticket" in ref && !numberOf(work) ? ref.ticket.id : [];
    })
  );
  const tickets = /* @__PURE__ */ new Map();
  if (ids.size === 0) return tickets;
  const warn = warnOf(context, `Tickets of ${context.repo} are shown as they were last recorded`);
  const read = async () => openTracker(context).tracker.read([...ids]);
  const found = await read().catch(warn);
  const error = [...found?.values() ?? []].find((one) => one instanceof Error);
  if (error) warn(error);
  for (const id of ids) {
    const ticket = found?.get(id);
    if (!found || ticket instanceof Error) tickets.set(id, {});
    else if (ticket) tickets.set(id, { name: ticket.name, glance: glanceOf(ticket) });
  }
  return tickets;
}
function glanceOf(ticket) {
  const { title, url, labels, updatedAt, stage, events, isOpen, versions } = ticket;
  const comments = ticket.comments.filter(({ isOurs }) => !isOurs);
  const [state, editedAt] = [isOpen ? "open" : "closed", versions.at(-1)?.at];
  return { title, url, labels, updatedAt, stage, events, comments, state, editedAt };
}

// src/app/needs/holds.ts
async function readHolds(context, slots, steps) {
  const { service } = sweptTracker(context) ?? {};
  const unread = warnOf(context, `What the sweep of ${context.repo} holds back is left out`);
  const read = async () => {
    const { at = 0, holds } = await readSweepMemory(context.journal, slots, peekBlobRecord);
    const known = new Set(steps.map(({ work }) => work.source.about.ticket));
    const found = [];
    for (const [name, { reason, since, isTold }] of Object.entries(holds)) {
      const why = isReason(reason) && verdict(reason, "The sweep holds it back.");
      if (!isTold || !why || !asksForAct(why) || known.has(name)) continue;
      const id = /#(\d+)$/.exec(name)?.[1] ?? (service ? await findId(name) : name);
      if (id === void 0) continue;
      const entry = sweepEntry(COMMENT, at);
      const work = await openWork(context, { ticket: { id, name } }, []);
      found.push({ work, entry: moveTo(entry, "handed-over", { why, now: since }) });
    }
    return found;
  };
  const findId = (name) => openTracker(context).tracker.findId(name);
  return (sweptTracker(context) && await read().catch(unread)) ?? [];
}

// src/app/needs/read.ts
var AT_ONCE = 8;
async function readNeeds(context, ledgers, options = {}) {
  const { titles = [], pollsAll, sequences } = options;
  const steps = ledgers.flatMap((ledger) => {
    const work = workOf(context, ledger);
    return standingSteps(ledger.entries).flatMap(
      (entry) => isInFlight(entry) || isPending(entry) || askOf(entry) ? { work, entry } : []
    );
  });
  steps.push(...await readHolds(context, sequences?.get(SWEEP_KEY) ?? [], steps));
  const glances = await readGlances(context, steps, titles);
  const poll = async (run) => pollsAll || context.clock.now() >= Date.parse(run.leaseUntil) ? context.poll(run) : void 0;
  const roles = /* @__PURE__ */ new Map();
  async function standingOf(step) {
    const { work, entry: recorded } = step;
    const { isGone, ...seen } = glances.of(step);
    const entry = await readCurrent({ ...context, poll }, step, seen.subject);
    const { repo, config, loops } = context;
    const isSwept = work.source.about.ticket !== void 0 && sweptTracker(context);
    const policy = isSwept ? sweepPolicy(context) : void 0;
    const facts = { repo, config, loops, entry, entries: work.ledger.entries, policy, ...seen };
    const advice = adviceOf(context, { work, entry });
    const isOver = await isAnswered(context, { work, facts }, roles) || isGone;
    const needs = isOver ? [] : decideNeeds({ ...facts, advice });
    const isDealtWith = askOf(entry) ? needs.length === 0 : isGone || hasEnded(facts);
    return { work, entry, recorded, subject: seen.subject, advice, needs, isDealtWith };
  }
  const found = [];
  for (const batch of inBatches(steps, AT_ONCE)) {
    found.push(...await Promise.all(batch.map(standingOf)));
  }
  const standing = withoutRepeats(context, found);
  const shown = titles.flatMap((number) => {
    const glance = glances.titleOf(number);
    return glance ? [[number, glance]] : [];
  });
  return {
    standing,
    needs: oldestFirst(standing.flatMap(({ needs }) => needs)),
    titles: new Map(shown)
  };
}
function withoutRepeats({ loops }, all) {
  const speakers = all.filter(
    ({ subject, entry, isDealtWith }) => subject?.pull && !isDealtWith && !loops.get(entry.loop)?.accepts.whenMerged && (isInFlight(entry) || isPending(entry) || askOf(entry))
  );
  return all.map((one) => {
    const isRepeat = ({ url, kind }) => speakers.some(
      (other) => other !== one && other.subject?.url === url && (other.work !== one.work || kind === "review" || kind === "merge")
    );
    const needs = one.needs.filter((need) => !isRepeat(need));
    return needs.length === one.needs.length ? one : { ...one, needs, isDealtWith: !needs.length };
  });
}
async function readCurrent(context, { work, entry }, glance) {
  const { config, loops, clock } = context;
  const { entries } = work.ledger;
  const run = lastRun(entry);
  if (!run || !isInFlight(entry) && entry.state !== "failed") return entry;
  const now = clock.now();
  if (entry.event === ATTEMPT) {
    const attempt = await readAttempt({ context }, entries, void 0);
    const why = attempt?.state === "lapsed" && attempt.end;
    if (why) return { ...moveTo(entry, "handed-over", { why, now }), at: run.leaseUntil };
    return (attempt && checkedEntry(context, attempt)) ?? entry;
  }
  const progress = /* @__PURE__ */ new Map([[entry.request, await readProgress(context, run)]]);
  const subject = glance && { ...glance, kind: "ticket", body: "" };
  const events = glance ? eventsOf(glance, entry, entries) : [];
  const facts = { subject, events, bodyEdits: [], config, loops, now, entries, progress };
  const checked = checkPolled(entry, facts)?.entry ?? checkRun(entry, facts)?.entry ?? entry;
  const isStalled = checked !== entry && kindOf(checked).asks === "stalled";
  return isStalled && checked.state === "handed-over" ? { ...checked, at: run.leaseUntil } : checked;
}
function eventsOf(glance, entry, entries) {
  const [first = entry] = stepsOf(entry, entries);
  const actor = { login: "", isBot: false };
  return glance.events.map((event) => {
    const isOwn = sameLabel(event.label ?? "", entry.label) && event.at <= Date.parse(first.requestedAt);
    return { ...event, actor, id: isOwn ? Number(rootOf(entry)) : 0 };
  });
}
function adviceOf(context, { work, entry }) {
  const { source, ledger } = work;
  const canAdvise = !source.about.ticket || sweptTracker(context)?.service;
  if (!canAdvise || isHoldComment(entry)) return entry.next;
  const next = replyAdvice(context, work, entry) ?? source.advise(entry, ledger.entries).next;
  return entry.label ? next.replace(/\bthe label\b/, () => quote(entry.label)) : next;
}
async function isAnswered(context, { work, facts }, roles) {
  const { repo, entry } = facts;
  const { loop, target } = entry;
  for (const { author } of askOf(entry) ? repliesTo(facts) : []) {
    if (sameLogin(author.login, entry.actor)) return true;
    const read = async () => numberOf(work) ? (await readAllowed(context, { repo, target, loop }, [author])).size > 0 : !(await openTracker(context).tracker.checkActor(author)).stop;
    const unknown = warnOf(context, `A reply by ${author.login} is not counted`);
    const key = [author.login, loop, target].join();
    if (!roles.has(key)) roles.set(key, read().catch(unknown).then(Boolean));
    if (await roles.get(key)) return true;
  }
  return false;
}

export {
  readNeeds
};
