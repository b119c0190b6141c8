import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  AUTH,
  EXAMPLE_ACTION,
  RUNNERS,
  RUNNER_NAMES,
  parseAction,
  parseRunner,
  workflowsOf
} from "./chunk-UOJ7GEU2.mjs";
import {
  GENERATED_PATHS
} from "./chunk-VAPHMUGN.mjs";
import {
  listOf,
  notChecked,
  ok,
  problem,
  steps,
  warning
} from "./chunk-FGP5FZX6.mjs";
import {
  ARTIFACT_KEY,
  SET_ARTIFACT_KEY,
  hex
} from "./chunk-JBF2WT3Z.mjs";
import {
  textsIn
} from "./chunk-NQD6YO2S.mjs";
import {
  listInstalledApps,
  listSecretNames,
  readOrganisationPlan,
  repoApi
} from "./chunk-IWDCXUUF.mjs";
import {
  likelyMeant,
  ownerOf
} from "./chunk-4JPYAJVO.mjs";
import {
  addToInstallation,
  findInstallation,
  listInstallations,
  readRepoIds
} from "./chunk-EUBH4E6S.mjs";
import {
  repoPath
} from "./chunk-HVM6WCRW.mjs";
import {
  partOf
} from "./chunk-ITRO27M4.mjs";
import {
  array,
  base64,
  object,
  string
} from "./chunk-7GCGSIQF.mjs";
import {
  InputError,
  KnownError,
  hasStatus,
  isDenied
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS,
  SECOND_MS
} from "./chunk-NLMTXRP3.mjs";

// src/setup/init/app-install.ts
function isInstalled({ client }, repo) {
  return findInstallation(client, repo).then(
    () => true,
    (error) => {
      if (hasStatus(error, 404)) return false;
      throw error;
    }
  );
}
async function adviseOnEarlierApp(user, organisation) {
  const apps = await listInstalledApps(user, organisation).catch((error) => {
    if (isDenied(error)) return [];
    throw error;
  });
  const app = apps.find((one) => one.app_slug.startsWith("loop-router") && one.events.length === 0);
  return app && `${organisation} already has the App ${app.app_slug}, so you need no other. To use it, generate a private key in its settings, and run \`loop-router init\` with LOOP_ROUTER_APP_ID=${app.app_id} and the key's text as LOOP_ROUTER_APP_KEY in the environment.`;
}
var WAIT_MS = 5 * MINUTE_MS;
var PAUSE_MS = 2 * SECOND_MS;
async function awaitInstallation(app, clock) {
  const deadline = clock.now() + WAIT_MS;
  while (clock.now() < deadline && (await listInstallations(app.client)).length === 0) {
    await clock.sleep(PAUSE_MS);
  }
}
async function tryToInstall(app, user, repo) {
  if (await isInstalled(app, repo)) return;
  const owner = ownerOf(repo).toLowerCase();
  const all = await listInstallations(app.client);
  const installation = all.find(({ account }) => account?.login?.toLowerCase() === owner);
  if (!installation) return;
  try {
    await addToInstallation(user, installation.id, (await readRepoIds(user, repo)).id);
  } catch (error) {
    if (!hasStatus(error, 403) && !hasStatus(error, 404)) throw error;
  }
}

// src/setup/init/questions.ts
var YES_OR_NO = " [y/N] ";
async function confirm(ask, question) {
  return /^y(es)?$/i.test(await ask(question + YES_OR_NO) ?? "");
}
async function askAction(ask) {
  const question = `Where is your copy of the Action, such as ${EXAMPLE_ACTION}? `;
  const action = await askUntilValid(ask, question, (text) => parseAction("--action", text));
  if (action) return action;
  throw new InputError(
    `--action is missing. Push loop-router to a repo of your own, tag it, and name it like --action ${EXAMPLE_ACTION}.`
  );
}
function askRunner(ask) {
  const menu = RUNNER_NAMES.map(
    (name, index) => `  ${index + 1}  ${name.padEnd(19)}${RUNNERS[name]}
`
  );
  return askUntilValid(
    ask,
    `What runs the loops?
${menu.join("")}Number or name: `,
    (text) => parseRunner("--runner", RUNNER_NAMES[Number(text) - 1] ?? text)
  );
}
async function askUntilValid(ask, question, parse) {
  let lastError = "";
  for (; ; ) {
    const answer = await ask(lastError + question);
    if (!answer) return void 0;
    try {
      return parse(answer);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      lastError = `${error.message}
`;
    }
  }
}

// src/github/secrets.ts
var needs = "admin rights";
function listVariables(client, repo, of) {
  const variable = object({ name: string().toUpperCase(), value: string() });
  return client.list(repoPath(repo, "actions", of), partOf("variables", array(variable)), {
    needs: "admin rights, or variables: read"
  });
}
function createVariable(client, repo, { name, value }) {
  const path = repoPath(repo, "actions", "variables");
  return client.send("POST", path, { body: { name, value }, needs });
}
async function setSecret(client, repo, { name, value }) {
  const reply = object({ key_id: string(), key: base64() });
  const path = repoPath(repo, "actions", "secrets");
  const { key_id, key } = await client.get(`${path}/public-key`, reply, { needs });
  const { default: sodium } = await import("./libsodium-wrappers-DFMLKMA6.mjs");
  await sodium.ready;
  const { ORIGINAL } = sodium.base64_variants;
  const box = sodium.crypto_box_seal(value, sodium.from_base64(key, ORIGINAL));
  const body = { key_id, encrypted_value: sodium.to_base64(box, ORIGINAL) };
  await client.send("PUT", `${path}/${name}`, { body, repeatable: true, needs });
}

// src/setup/init/credentials.ts
var APP_ID = "LOOP_ROUTER_APP_ID";
var APP_KEY = "LOOP_ROUTER_APP_KEY";
function neededCredentials({ files }) {
  const text = files.flatMap((file) => file.path.endsWith(".yml") && file.text || []).join("\n");
  const variables = new Set(text.match(/(?<=\$\{\{ vars\.)(?!LOOP_ROUTER_(?:PAUSED|HOST)\b)\w+/g));
  const secrets = new Set(text.match(/(?<=\$\{\{ secrets\.)\w+/g));
  return [
    ...Array.from(variables, (name) => ({ name, kind: "variable" })),
    ...Array.from(secrets, (name) => ({ name, kind: "secret" }))
  ];
}
function sourceOf(name) {
  return Object.values(AUTH).find(({ secret }) => secret === name)?.how;
}
function unchecked(plan) {
  return { set: [], left: neededCredentials(plan), isChecked: false };
}
var Credentials = class {
  #person;
  #hasManyRepos;
  #consents = /* @__PURE__ */ new Map();
  #advised = /* @__PURE__ */ new Set();
  #typed = /* @__PURE__ */ new Map();
  constructor(person, { hasManyRepos = false } = {}) {
    this.#person = person;
    this.#hasManyRepos = hasManyRepos;
  }
  async setUp(plan, site) {
    const report = unchecked(plan);
    if (report.left.length === 0) return { ...report, isChecked: true };
    try {
      const facts = await readFacts(site, report.left);
      Object.assign(report, {
        left: facts.missing,
        isChecked: true,
        organisation: facts.organisation
      });
      if (!site.dryRun) await this.#offer({ plan, site, facts, report });
    } catch (error) {
      if (!(error instanceof KnownError) || error.reason === "bad-input") throw error;
      report.problem = error.message;
    }
    return report;
  }
  async #offer({ plan, site, facts, report }) {
    const { client, repo } = site;
    const { findApps, makeApp, say, clock } = this.#person;
    const { isHosted, privateParent, repos } = plan.project;
    const lacksKey = !isHosted && facts.missing.some(({ name }) => name === APP_KEY);
    const apps = lacksKey ? await findApps(ownerOf(repo)) : [];
    const known = apps.find(({ appId }) => appId === (facts.appId ?? appId));
    const setsApp = lacksKey && (known !== void 0 || facts.appId === void 0);
    const offered = facts.missing.filter(
      ({ name }) => name === APP_ID || name === APP_KEY ? setsApp : name !== ARTIFACT_KEY || !isHosted
    );
    const aboutApp = known ? `Use your App ${known.slug}` : "Make a GitHub App in your browser";
    if (offered.length === 0) return;
    if (setsApp && !known) await this.#mentionEarlierApp(client, facts.organisation);
    if (!await this.#mayAct(repo, offered, setsApp && aboutApp)) {
      report.isOffered = true;
      report.knownApp = known && {
        slug: known.slug,
        appId: known.appId,
        installUrl: known.installUrl
      };
      return;
    }
    const values = /* @__PURE__ */ new Map();
    for (const one of offered) values.set(one.name, await this.#valueOf(one));
    const app = setsApp ? known ?? await makeApp(facts.organisation) : void 0;
    values.set(APP_ID, app?.appId).set(APP_KEY, app?.privateKey);
    for (const { name, kind } of offered) {
      const value = values.get(name);
      if (!value) continue;
      await (kind === "secret" ? setSecret : createVariable)(client, repo, { name, value });
      report.set.push(name);
      report.left = report.left.filter((one) => one.name !== name);
    }
    if (!app) return;
    const parent = privateParent ? [`${ownerOf(repo)}/${privateParent}`] : [];
    const wanted = [.../* @__PURE__ */ new Set([repo, ...parent, ...repos])];
    report.app = { slug: app.slug, installUrl: app.installUrl, isNew: !known, notOn: wanted };
    if (known) await tryToInstall(app, client, repo);
    else {
      say(`Waiting until you have installed it on ${listOf(wanted)}: ${app.installUrl}`);
      await awaitInstallation(app, clock);
    }
    const isOn = await Promise.all(wanted.map((name) => isInstalled(app, name)));
    report.app.notOn = wanted.filter((_name, index) => !isOn[index]);
  }
  async #mentionEarlierApp(client, organisation) {
    if (!organisation || this.#advised.has(organisation)) return;
    this.#advised.add(organisation);
    const advice = await adviseOnEarlierApp(client, organisation);
    if (advice) this.#person.say(advice);
  }
  async #mayAct(repo, offered, aboutApp) {
    const { ask } = this.#person;
    const names = offered.map(
      ({ name }) => this.#fromEnvironment(name) ? `${name} (from your environment)` : name
    );
    const key = [ownerOf(repo), ...names].join();
    const where = this.#hasManyRepos ? `${repo}, and in each later repo that lacks them` : repo;
    const question = `${aboutApp ? `${aboutApp}, and set` : "Set"} ${listOf(names)} in ${where}?`;
    if (!this.#consents.has(key)) this.#consents.set(key, await confirm(ask, question));
    return this.#consents.get(key) === true;
  }
  #fromEnvironment(name) {
    return MADE_HERE.includes(name) ? void 0 : this.#person.env[name]?.trim() || void 0;
  }
  async #valueOf({ name, kind }) {
    if (name === ARTIFACT_KEY) return hex(crypto.getRandomValues(new Uint8Array(32)).buffer);
    if (MADE_HERE.includes(name)) return void 0;
    if (!this.#typed.has(name)) {
      this.#typed.set(name, this.#fromEnvironment(name) ?? await this.#askFor({ name, kind }));
    }
    return this.#typed.get(name);
  }
  async #askFor({ name, kind }) {
    const isSecret = kind === "secret";
    const question = `${name} (${isSecret ? "not shown; " : ""}Enter skips it): `;
    const source = sourceOf(name);
    if (source) this.#person.say(source);
    const answer = await this.#person.ask(question, { isSecret });
    if (!/^(?:\{|-----BEGIN .*-----)$/.test(answer ?? "")) return answer;
    this.#person.say(`Only its first line arrived. Put ${name} in the environment instead.`);
    return void 0;
  }
};
var MADE_HERE = [APP_ID, APP_KEY, ARTIFACT_KEY];
async function readFacts({ client, repo }, needed) {
  const { inOrganisation, isPublic } = await repoApi(client).readRepo(repo);
  const [ownSecrets, ownVariables, sharedSecrets, sharedVariables] = await Promise.all([
    listSecretNames(client, repo, "secrets"),
    listVariables(client, repo, "variables"),
    inOrganisation ? listSecretNames(client, repo, "organization-secrets") : [],
    inOrganisation ? listVariables(client, repo, "organization-variables") : []
  ]);
  const variables = [...ownVariables, ...sharedVariables];
  const present = {
    // Only a public repo's artifacts are open to strangers.
    secret: [...ownSecrets, ...sharedSecrets, ...isPublic ? [] : [ARTIFACT_KEY]],
    variable: variables.map(({ name }) => name)
  };
  const missing = needed.filter(({ name, kind }) => !present[kind].includes(name.toUpperCase()));
  const appId = variables.find(({ name }) => name === APP_ID)?.value.trim();
  return { organisation: inOrganisation ? ownerOf(repo) : void 0, missing, appId };
}

// src/setup/doctor/secrets.ts
var APP_ID2 = "LOOP_ROUTER_APP_ID";
var APP_KEY2 = "LOOP_ROUTER_APP_KEY";
async function readValues(context, kind, wanted) {
  const { client, github, repo } = context;
  async function list(from) {
    const isShared = from !== "";
    return kind === "variable" ? (await listVariables(client, repo, `${from}variables`)).map((one) => ({ ...one, isShared })) : (await listSecretNames(client, repo, `${from}secrets`)).map((name) => ({ name, isShared }));
  }
  const own = wanted.length > 0 ? await list("") : [];
  const hasAll = wanted.every((name) => own.some((one) => one.name === name));
  const isEnough = hasAll || !(await github.readRepo(repo)).inOrganisation;
  const shared = isEnough ? [] : await list("organization-");
  return new Map([...shared, ...own].map((one) => [one.name, one]));
}
async function checkSecrets({ context, calls }) {
  const { client, github, repo } = context;
  const { isPublic } = await github.readRepo(repo);
  const all = findUses(calls).filter(({ name }) => isPublic || name !== ARTIFACT_KEY);
  if (all.length === 0) return [ok("The router workflows use no secret.")];
  const namesOf = (kind) => all.flatMap((use) => use.kind === kind ? use.name : []);
  const secret = await readValues(context, "secret", namesOf("secret"));
  const set = { secret, variable: await readValues(context, "variable", namesOf("variable")) };
  const list = (uses) => listOf(uses.map(({ kind, name }) => `the ${kind} ${name}`));
  const command = ({ kind, name }) => `${name === ARTIFACT_KEY ? SET_ARTIFACT_KEY : `gh ${kind} set ${name}`} --repo ${repo}`;
  const run = (text, uses) => steps(text, ...new Set(uses.map(command)));
  const unset = all.filter(({ kind, name }) => !set[kind].has(name));
  const needed = unset.filter(({ isOptional }) => !isOptional);
  if (needed.length > 0) {
    const hints = needed.flatMap(({ kind, name }) => {
      const other = kind === "secret" ? "variable" : "secret";
      if (set[other].has(name)) return `${name} is set as a ${other} instead.`;
      const spare = [...set[kind].keys()].filter((one) => !namesOf(kind).includes(one));
      const meant = likelyMeant(name, spare);
      return meant ? `There is one called ${meant}.` : [];
    });
    const hasNoApp = [APP_ID2, APP_KEY2].every((name) => needed.some((use) => use.name === name));
    const fix2 = run(
      hasNoApp ? "Run `loop-router init`, which sets them. Or by hand" : "Run",
      needed
    );
    return [problem([`${repo} lacks ${list(needed)}.`, ...new Set(hints)].join(" "), fix2)];
  }
  const shared = all.filter(({ kind, name }) => set[kind].get(name)?.isShared);
  if (shared.length > 0 && !isPublic && !client.serverVersion) {
    const plan = await readOrganisationPlan(client, ownerOf(repo)).catch(() => void 0);
    const evidence = `Only ${ownerOf(repo)} has ${list(shared)}, and on the Free plan its private repos get none of that.`;
    if (plan === "free") return [problem(`${evidence} It is on that plan.`, run("Run", shared))];
    if (!plan) return [notChecked(evidence, run("Unless it is on a paid plan, run", shared))];
  }
  if (unset.length === 0) return [ok(`It has ${list(all)}.`)];
  const fix = run("Unless a fallback or an environment gives it, run", unset);
  return [warning(`${repo} lacks ${list(unset)}.`, fix)];
}
function findUses(calls) {
  const written = workflowsOf(calls).flatMap(
    ({ path, env, jobs }) => Object.values(jobs).flatMap((job) => {
      const isOptional = job.environment !== void 0;
      const parts = GENERATED_PATHS.includes(path) ? [env, job] : job.steps.map((step) => step.with);
      const variables = textsIn(parts).flatMap((text) => /^\$\{\{\s*vars\.(?!\w*PAUSED)(\w+)\s*\}\}$/i.exec(text)?.[1] ?? []).map((name) => ({ kind: "variable", name: name.toUpperCase(), isOptional }));
      return [...variables, ...secretsIn([env, job], isOptional)];
    })
  );
  const inherited = calls.filter(({ job }) => job.secrets === "inherit").flatMap(({ inputs }) => secretsIn(inputs, false)).filter(({ isOptional }) => !isOptional);
  return [...written, ...inherited].filter(({ name }) => name !== "GITHUB_TOKEN");
}
function secretsIn(part, isOptional) {
  const expressions = textsIn(part).flatMap((text) => text.match(/\$\{\{.*?\}\}/gs) ?? []);
  return expressions.flatMap(
    (expression) => [...expression.matchAll(/(?<![\w.-])secrets(?:\.|\[\s*')(\w+)/gi)].map(([, name = ""]) => ({
      kind: "secret",
      name: name.toUpperCase(),
      isOptional: isOptional || expression.includes("||")
    }))
  );
}

export {
  adviseOnEarlierApp,
  YES_OR_NO,
  confirm,
  askAction,
  askRunner,
  APP_ID,
  APP_KEY,
  sourceOf,
  unchecked,
  Credentials,
  APP_ID2,
  readValues,
  checkSecrets
};
