import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  appTokenOf,
  parseWorkflows
} from "./chunk-NQD6YO2S.mjs";
import {
  renewed
} from "./chunk-HT5K3NXH.mjs";
import "./chunk-PNIMKY22.mjs";
import {
  readWorkflowFile
} from "./chunk-IWDCXUUF.mjs";
import "./chunk-4JPYAJVO.mjs";
import {
  appClient,
  createToken,
  findInstallation,
  listTokenRepos
} from "./chunk-EUBH4E6S.mjs";
import {
  octokitTransport
} from "./chunk-Q3FHE7MF.mjs";
import {
  GitHubClient
} from "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS
} from "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/action/renew-token.ts
var EARLY_MS = 5 * MINUTE_MS;
var JOURNAL_ONLY = { permissions: { contents: "write" }, renewAfterMs: 50 * MINUTE_MS };
async function renewingToken(server, renewal) {
  const { appId, privateKey, repo, onRenewed } = renewal;
  const app = appClient(server, { appId, privateKey });
  const first = new GitHubClient(octokitTransport({ ...server, token: renewal.token }));
  const installation = await findInstallation(app, repo);
  const { permissions, renewAfterMs } = await readTerms(first, renewal.env) ?? JOURNAL_ONLY;
  const grant = { installation, repos: await listTokenRepos(first), permissions };
  return renewed(server.clock, renewal.token, {
    afterMs: renewAfterMs,
    async renew() {
      const { token } = await createToken(app, grant);
      onRenewed(token);
      return token;
    }
  });
}
async function readTerms(client, env) {
  const [, repo, name] = /^(.+?)\/\.github\/workflows\/(.+?)@refs\//.exec(env.GITHUB_WORKFLOW_REF ?? "") ?? [];
  const ref = env.GITHUB_WORKFLOW_SHA;
  const file = repo && name && ref && await readWorkflowFile(client, { repo, name, ref });
  const job = file ? parseWorkflows([file]).readable[0]?.jobs[env.GITHUB_JOB ?? ""] : void 0;
  const [call, ...others] = job?.steps.filter((step) => step.with.has("app-key")) ?? [];
  const token = job && others.length === 0 && appTokenOf(job, call?.with.get("github-token") ?? "");
  if (!token) return void 0;
  const grants = Object.entries(token.grants ?? {});
  if (grants.some(([, access]) => !/^(read|write|admin)$/.test(access))) return void 0;
  const permissions = grants.map(([scope, access]) => [scope.replaceAll("-", "_"), access]);
  return { permissions: token.grants && Object.fromEntries(permissions), renewAfterMs: EARLY_MS };
}
export {
  renewingToken
};
