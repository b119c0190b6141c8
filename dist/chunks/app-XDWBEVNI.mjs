import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LOOP_NAMES,
  createApp,
  findApps,
  parseLoops
} from "./chunk-E5V4AOBH.mjs";
import "./chunk-SCGRXMO7.mjs";
import {
  APP_ID2 as APP_ID,
  adviseOnEarlierApp,
  readValues
} from "./chunk-7WCFM7PL.mjs";
import {
  openSession,
  repoIfKnown
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-5EFC7SVY.mjs";
import "./chunk-7Y47UIPE.mjs";
import "./chunk-UOJ7GEU2.mjs";
import {
  describeNewApp
} from "./chunk-5ZLXUYOP.mjs";
import "./chunk-DSBX6RNN.mjs";
import "./chunk-IQRQDIO6.mjs";
import "./chunk-VAPHMUGN.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import {
  warn
} from "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import "./chunk-ATPBYPRX.mjs";
import "./chunk-S5G32BCP.mjs";
import "./chunk-PR5ZAGVW.mjs";
import {
  githubApi
} from "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import {
  badValue,
  urlProblem
} from "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-NQD6YO2S.mjs";
import "./chunk-PNIMKY22.mjs";
import "./chunk-IWDCXUUF.mjs";
import {
  ownerOf,
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-EUBH4E6S.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  InputError,
  KnownError
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import {
  shellLine
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/cli/commands/app.ts
var command = defineCommand({
  summary: "Create the GitHub App that the built-in loops act as, in your browser. Its key goes to a file that only you can read.",
  operands: ["create"],
  flags: {
    org: {
      value: "name",
      help: "The organisation that owns your repos. Default: your own account."
    },
    loops: {
      value: "list",
      help: `It gets only what these need. Default: ${LOOP_NAMES.join(",")}.`
    },
    workflows: { help: "Let it also merge, port and release changes to workflows." },
    "webhook-url": {
      value: "url",
      help: "Make it a host's App, with this address of its /webhook."
    },
    name: { value: "text", help: "Its name, which must be new on GitHub." },
    "key-file": { value: "file", help: "Where its key goes. Default: in ~/.config/loop-router." }
  },
  example: "create --org acme --loops issue,rework,merge",
  async run(args, terminal) {
    if (args.operands[0] !== "create") throw new InputError("Only `loop-router app create` exists.");
    const org = args.value("org")?.trim();
    if (org !== void 0 && !/^\w[\w-]*$/.test(org)) {
      throw badValue("--org", org, "Give the organisation's login.");
    }
    const wanted = {
      org,
      webhookUrl: args.parsed("webhook-url", parseWebhookUrl),
      loops: args.parsed("loops", (_name, text) => parseLoops(text)),
      mayChangeWorkflows: args.has("workflows"),
      name: args.value("name"),
      keyFile: args.value("key-file")
    };
    if (!wanted.webhookUrl) await warnOfEarlierApp(terminal, org);
    const app = await createApp(terminal, wanted);
    const scope = `--repo ${org ?? "OWNER"}/REPO`;
    const commands = [
      `gh variable set LOOP_ROUTER_APP_ID ${scope} --body ${app.id}`,
      `gh secret set LOOP_ROUTER_APP_KEY ${scope} < ${shellLine([app.keyFile])}`
    ];
    const read = (file) => `"$(cat ${shellLine([file])})"`;
    const hostCommands = app.secretFile ? [
      `export LOOP_ROUTER_APP_ID=${app.id}`,
      `export LOOP_ROUTER_APP_KEY=${read(app.keyFile)}`,
      `export LOOP_ROUTER_WEBHOOK_SECRET=${read(app.secretFile)}`
    ] : void 0;
    const data = { ...app, commands, hostCommands };
    return printReport(terminal, args, { data, document: describeNewApp(data) });
  }
});
async function warnOfEarlierApp(terminal, org) {
  const advice = await findEarlierApp(terminal, org).catch((error) => {
    if (!(error instanceof KnownError)) throw error;
  });
  if (advice) warn(terminal, advice);
}
async function findEarlierApp(terminal, org) {
  const repo = repoIfKnown(terminal);
  const owner = org ?? (repo && ownerOf(repo));
  if (!owner) return void 0;
  const [known] = await findApps(terminal, owner);
  if (known) {
    return `${owner} already has the App ${known.slug}, so you need no other. Its key is on this machine, and \`loop-router init\` offers it to each repo.`;
  }
  const { client } = openSession(terminal);
  if (repo && sameRepo(ownerOf(repo), owner)) {
    const site = { client, github: githubApi(client), repo };
    const id = (await readValues(site, "variable", [APP_ID])).get(APP_ID);
    if (id) {
      return `${repo} already has an App, by ${id.isShared ? `${owner}'s` : "its"} variable ${APP_ID}. A new App's id and key would replace that one there.`;
    }
  }
  return adviseOnEarlierApp(client, owner);
}
function parseWebhookUrl(name, text) {
  const url = text.trim();
  const problem = url && urlProblem(url);
  if (problem) throw new InputError(`${name} ${problem}. Write it like https://HOST/webhook.`);
  if (!url || new URL(url).pathname.endsWith("/webhook")) return url;
  throw new InputError(`${name} must end in /webhook, where the host listens.`);
}
export {
  command
};
