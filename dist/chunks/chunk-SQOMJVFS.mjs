import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  AUTH,
  EXAMPLE_ACTION,
  RUNNERS,
  RUNNER_NAMES,
  parseAction,
  parseRunner
} from "./chunk-4RWJ3XLS.mjs";
import {
  listOf
} from "./chunk-FGP5FZX6.mjs";
import {
  ARTIFACT_KEY,
  hex
} from "./chunk-DU4R6ZLW.mjs";
import {
  listSecretNames,
  repoApi
} from "./chunk-54EQE6US.mjs";
import {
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
  hasStatus
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS,
  SECOND_MS
} from "./chunk-NLMTXRP3.mjs";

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

export {
  listVariables,
  YES_OR_NO,
  confirm,
  askAction,
  askRunner,
  APP_ID,
  APP_KEY,
  sourceOf,
  unchecked,
  Credentials
};
