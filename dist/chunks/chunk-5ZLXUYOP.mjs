import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeFailure
} from "./chunk-DSBX6RNN.mjs";
import {
  GENERATED_PATHS
} from "./chunk-VAPHMUGN.mjs";
import {
  listOf
} from "./chunk-FGP5FZX6.mjs";
import {
  documentOf,
  line
} from "./chunk-6PSHPV2W.mjs";
import {
  shellLine
} from "./chunk-VDRQKIBL.mjs";

// src/setup/describe.ts
function describeInit(report) {
  const { dryRun, toolchain, files, isCommitted, labels, credentials, toDo } = report;
  const { app, set } = credentials;
  const changed = files.filter(
    ({ path, change }) => change !== "unchanged" && (change !== "kept" || GENERATED_PATHS.includes(path))
  );
  const onGitHub = documentOf(
    labels.created.length > 0 && line(`${dryRun ? "Labels to create" : "New labels"}: ${labels.created.join(", ")}`),
    app && line(`${app.isNew ? "New App" : "App"}: ${app.slug}`),
    set.length > 0 && line(`Set: ${set.join(", ")}`)
  );
  const state = `${dryRun ? " (a dry run: nothing is written)" : ""}${isCommitted ? ", committed" : ""}`;
  return documentOf(
    toolchain && describeToolchain(toolchain),
    { heading: changed.length > 0 ? `Files${state}` : `The files are up to date${state}` },
    changed.map(({ path, change }) => ({ verbatim: `${change.padEnd(9)}${path}` })),
    onGitHub.length > 0 && [{ heading: "On GitHub" }, ...onGitHub],
    toDo.length > 0 && [{ heading: "Left to do" }, ...describeTasks(toDo)]
  );
}
function describeToolchain({ found, setup, verify, notes }) {
  const parts = found.map(({ name, files }) => `${name} (${files.join(", ")})`);
  return documentOf(
    {
      heading: found.length > 0 ? `Found ${listOf(parts)}` : "Found no toolchain at the repo's root"
    },
    setup && line(`setup: ${shellLine(setup)}`),
    verify && line(`verify: ${shellLine(verify)}`),
    notes.map((note) => line(note))
  );
}
function describeTasks(tasks) {
  return tasks.flatMap(({ text, commands = [] }, index) => [
    line({ advice: `${index + 1}. ${text}` }),
    ...commands.map((command) => ({ verbatim: `   ${command}` }))
  ]);
}
function describeRollOutPull(report) {
  const { toolchain, files, toDo } = report;
  return documentOf(
    line({ advice: "`loop-router init --pr` made this, and adds to it when it is run again." }),
    { header: ["File", "Change"], rows: files.map(({ path, change }) => [path, change]) },
    toolchain && describeToolchain(toolchain),
    toDo.length > 0 && [{ heading: "Before you merge" }, ...describeTasks(toDo)]
  );
}
var ROLL_OUT_WORDS = {
  opened: ["opened", "would open"],
  updated: ["updated", "would update"],
  open: ["open already", "open already"],
  current: ["up to date", "up to date"]
};
function describeRollOuts(all, dryRun) {
  const done = all.filter((one) => "files" in one);
  const failed = all.filter((one) => "error" in one);
  const row = (word, text) => ({ verbatim: word.padEnd(14) + text });
  const edited = done.flatMap(
    ({ repo, files }) => files.filter(({ change }) => change === "outdated").map(({ path }) => `${repo}: ${path}`)
  );
  const pulls = done.filter(({ url }) => url);
  const unready = done.filter(({ credentials }) => credentials.left.length > 0);
  const unlabelled = done.filter(({ labels }) => labels.left.length > 0);
  return documentOf(
    done.flatMap(({ result, url, repo, toolchain, credentials: { set, app } }) => {
      const found = toolchain && (listOf(toolchain.found.map(({ name }) => name)) || "no toolchain");
      return documentOf(
        row(
          ROLL_OUT_WORDS[result][dryRun ? 1 : 0],
          `${url ?? repo}${found ? ` (found ${found})` : ""}`
        ),
        set.length > 0 && row("", `set ${set.join(", ")}`),
        app && app.notOn.length > 0 && row("", `install the App: ${app.installUrl}`)
      );
    }),
    failed.map(({ repo }) => row("failed", repo)),
    all.filter((one) => "holds" in one).map(
      ({ repo, holds }) => row("skipped", `${repo}, which holds ${holds}. Name it to set it up.`)
    ),
    edited.length > 0 && [
      { heading: "Out of date, but kept for your edits. --force replaces them." },
      ...edited.map((verbatim) => ({ verbatim }))
    ],
    ...unlabelled.map(({ repo, labels }) => [
      { heading: `${repo} still lacks labels` },
      line(`${labels.left.join(", ")}: ${labels.problem}`)
    ]),
    describeLacking(unready),
    describeRollOutFailures(failed),
    pulls.length > 0 && [
      { heading: "Next" },
      ...describeTasks(
        [
          pulls.some(({ toDo }) => toDo.length > 0) ? "Each pull request lists what to do before you merge it. Then run `loop-router doctor`." : `Merge the pull request${pulls.length > 1 ? "s" : ""}.`,
          ...new Set(pulls.flatMap(({ start }) => start ?? []))
        ].map((text) => ({ text }))
      )
    ]
  );
}
function describeLacking(repos) {
  const headingOf = ({ left, isChecked }) => `${isChecked ? "Will not work without" : "Not checked for"} ${listOf(left.map(({ name }) => name))}`;
  return [...new Set(repos.map(({ credentials }) => headingOf(credentials)))].flatMap((heading) => {
    const alike = repos.filter(({ credentials }) => headingOf(credentials) === heading);
    const { problem, isOffered } = alike[0]?.credentials ?? {};
    const offer = isOffered ? "Run this again in a terminal and say yes. " : "";
    return documentOf(
      { heading },
      line(alike.map(({ repo }) => repo).join(", ")),
      problem && line(problem),
      alike.some(({ url }) => !url) && line({ advice: `${offer}\`loop-router doctor\` gives the commands to set them by hand.` })
    );
  });
}
function describeRollOutFailures(failed) {
  return failed.flatMap((one) => {
    const alike = failed.filter(({ error }) => error.message === one.error.message);
    if (alike[0] !== one) return [];
    const others = alike.length - 1;
    return describeFailure(one, `${others > 0 ? `and ${others} more were` : "was"} not set up`);
  });
}
function describeAssumptions({ setting, results }) {
  return [
    { heading: "What the promises rest on" },
    line(setting),
    {
      header: ["Assumption", "Result", "Evidence"],
      rows: results.map(({ name, status, evidence, fix }) => [
        name,
        status,
        { advice: [evidence, fix].join(" ").trim() }
      ])
    }
  ];
}
function describeNewApp(app) {
  const { slug, keyFile, installUrl, commands, hostCommands } = app;
  const install = "Install it on your repos, and on the one that holds a shared file.";
  const tasks = [{ text: install, commands: [installUrl] }];
  if (hostCommands) {
    const text = "Give the host these three, for `loop-router serve` or as secrets of the Cloudflare Worker.";
    tasks.push({ text, commands: hostCommands });
  }
  const store = hostCommands ? "A worker gets its tokens from the host. Only for a repo with `init --own-key`, store the id and the key. Whoever can change that repo's workflows can then act in every repo of the App." : "Store its id and its key in each repo that uses the router, and in no other. In a repo that has an App already, these replace its id and key.";
  return [
    { heading: `The App ${slug} is made`, tone: "done" },
    line("Its key is in this file, which only you can read:"),
    { verbatim: `   ${keyFile}` },
    { heading: "Left to do" },
    ...describeTasks([...tasks, { text: store, commands }])
  ];
}

export {
  describeInit,
  describeRollOutPull,
  describeRollOuts,
  describeAssumptions,
  describeNewApp
};
