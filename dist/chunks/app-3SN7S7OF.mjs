import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LOOP_NAMES,
  createApp,
  parseLoops
} from "./chunk-COUK22PT.mjs";
import "./chunk-SCGRXMO7.mjs";
import "./chunk-SQOMJVFS.mjs";
import "./chunk-AMFVOK6Z.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printReport
} from "./chunk-UWS2SMY2.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-5EFC7SVY.mjs";
import "./chunk-7Y47UIPE.mjs";
import "./chunk-4RWJ3XLS.mjs";
import {
  describeNewApp
} from "./chunk-3GNB5D23.mjs";
import "./chunk-E5XAFZUM.mjs";
import "./chunk-QX6VSXK5.mjs";
import "./chunk-35UF4DV2.mjs";
import "./chunk-FGP5FZX6.mjs";
import "./chunk-CBSOZXNN.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-D3PDTHI3.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-5PPHXYFL.mjs";
import "./chunk-6PSHPV2W.mjs";
import "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import "./chunk-PDKBKCUA.mjs";
import "./chunk-CL45OF5P.mjs";
import "./chunk-GJHTRBZF.mjs";
import "./chunk-KX3QBNTW.mjs";
import "./chunk-WEGV5RCF.mjs";
import "./chunk-DU4R6ZLW.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-5DHBU7EY.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import {
  badValue,
  urlProblem
} from "./chunk-56ZHGUOV.mjs";
import "./chunk-RZTJGLMH.mjs";
import "./chunk-WHLYJVDR.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-54EQE6US.mjs";
import "./chunk-4JPYAJVO.mjs";
import "./chunk-EUBH4E6S.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  InputError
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
    const app = await createApp(terminal, {
      org,
      webhookUrl: args.parsed("webhook-url", parseWebhookUrl),
      loops: args.parsed("loops", (_name, text) => parseLoops(text)),
      mayChangeWorkflows: args.has("workflows"),
      name: args.value("name"),
      keyFile: args.value("key-file")
    });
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
