import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  EXAMPLE_ACTION,
  RUNNERS,
  RUNNER_NAMES,
  parseAction,
  parseRunner
} from "./chunk-RUBGZYCP.mjs";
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
  InputError
} from "./chunk-VFH26TMX.mjs";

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

export {
  listVariables,
  createVariable,
  setSecret,
  YES_OR_NO,
  confirm,
  askAction,
  askRunner
};
