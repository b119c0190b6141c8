import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  applicationOf,
  changeLabels,
  readEvents,
  readSubject,
  runLink,
  upsertComment
} from "./chunk-Z2HVA7SO.mjs";
import {
  failure
} from "./chunk-57BFWWFM.mjs";
import {
  markdownAdvice,
  markdownLink,
  markdownText
} from "./chunk-ASEIRBYE.mjs";

// src/dispatch/notify.ts
async function postDueComments(pipeline, ledger, subject) {
  for (const entry of ledger.takeDueComments()) {
    try {
      await upsertComment(pipeline.github, subject, commentOn(entry));
      await relabel(pipeline, subject, entry);
      await ledger.amend(
        entry.request,
        (current) => current.at === entry.at && current.message === entry.message ? { ...current, commentDue: void 0 } : void 0
      );
    } catch (error) {
      const { message, next } = failure(error);
      pipeline.warn(`A comment on #${subject.number} is still due: ${message} ${next}`);
    }
  }
}
var HEADLINES = {
  refused: "was refused",
  waiting: "is waiting",
  done: "is done"
};
function commentOn(entry) {
  const { loop, reason, state, notice } = entry;
  const links = entry.runs.flatMap((run, index) => {
    const url = runLink(run);
    return url === void 0 ? [] : [`- ${markdownLink(`Attempt ${index + 1}`, url)}`];
  });
  const paragraphs = [
    `**${loop} ${HEADLINES[state] ?? "needs a person"}** (\`${reason}\`). ${markdownText(entry.message)}`,
    markdownAdvice(entry.next),
    links.join("\n")
  ];
  const usualTopic = state === "refused" ? `${loop}:${reason}` : `${loop}:request-${entry.request}`;
  return { topic: notice?.topic ?? usualTopic, markdown: paragraphs.filter(Boolean).join("\n\n") };
}
async function relabel({ github, config, runnerFor }, ref, entry) {
  const runner = runnerFor(entry.loop);
  const isBlocked = entry.state === "handed-over" && "gates" in runner;
  const change = entry.notice?.labels ?? (isBlocked ? runner.blockedLabels?.(config.labels) : void 0);
  const subject = change && await readSubject(github, ref);
  if (!change || !subject) return;
  const applied = applicationOf(await readEvents(github, ref), entry.label);
  if (!applied || String(applied.id) === entry.request) await changeLabels(github, subject, change);
}

export {
  postDueComments
};
