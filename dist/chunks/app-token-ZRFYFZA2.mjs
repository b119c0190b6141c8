import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  otherRepos,
  ownTokenPermissions
} from "./chunk-ATPBYPRX.mjs";
import "./chunk-S5G32BCP.mjs";
import "./chunk-PR5ZAGVW.mjs";
import {
  readConfigSource
} from "./chunk-OFWA7RQS.mjs";
import {
  parentReader
} from "./chunk-NB3LAW37.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import {
  parseConfig
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import {
  repoApi
} from "./chunk-IWDCXUUF.mjs";
import {
  ConfigError,
  ownerOf,
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  appClient,
  createToken,
  findInstallation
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
import {
  InputError,
  hasStatus
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/action/app-token.ts
import { createPrivateKey } from "node:crypto";
var READ = { contents: "read" };
async function prepareAppToken(server, job) {
  const { repo, overlay, appId, privateKey } = job;
  const app = appClient(server, { appId, privateKey });
  const reposWith = (token) => repoApi(new GitHubClient(octokitTransport({ ...server, token })));
  async function reader(name, installation2) {
    const { token } = await createToken(app, { installation: installation2, repos: [name], permissions: READ });
    job.onReader(token);
    return reposWith(token);
  }
  function explain(cause) {
    const mistake = mistakeBehind(cause, job);
    throw mistake ? new InputError(mistake, { cause }) : cause;
  }
  const installation = job.own ? void 0 : await findInstallation(app, repo).catch(explain);
  const github = installation ? await reader(repo, installation) : reposWith(job.own ?? "");
  const readParent = async (parent) => {
    if (sameRepo(parent.repo, repo)) return parentReader(github)(parent);
    const found = await findInstallation(app, parent.repo).catch((error) => {
      if (!hasStatus(error, 404)) explain(error);
    });
    return parentReader(found ? await reader(parent.repo, found) : github)(parent);
  };
  const source = await readConfigSource(github, { repo, overlay, readParent });
  async function create() {
    if (!installation) return job.own ?? "";
    const grant = { installation, ...accessFor(source.files, job) };
    const { token } = await createToken(app, grant).catch((cause) => {
      if (!hasStatus(cause, 422)) throw cause;
      const asked = Object.entries(grant.permissions).map(([scope, how]) => `${scope}: ${how}`);
      throw new InputError(
        `The App gives no token for ${grant.repos.join(", ")} with ${asked.join(", ")}. Install it on each repo, give it those permissions, and accept them for the installation.`,
        { cause }
      );
    });
    return token;
  }
  return { source, create };
}
function mistakeBehind(error, { repo, privateKey }) {
  if (hasStatus(error, 404)) {
    return `The App is not installed on ${repo}. Install it there, from the App's settings.`;
  }
  if (hasStatus(error, 401)) {
    return "GitHub refuses app-id and app-key. Set LOOP_ROUTER_APP_ID to the App's id, and LOOP_ROUTER_APP_KEY to a current private key of that App.";
  }
  if (!hasStatus(error, 0) || isPrivateKey(privateKey)) return void 0;
  return "app-key is no private key. Set the secret LOOP_ROUTER_APP_KEY to the whole of the App's .pem file, with its line breaks.";
}
function isPrivateKey(text) {
  try {
    createPrivateKey(text.replaceAll("\\n", "\n"));
    return true;
  } catch {
    return false;
  }
}
var TO_HOLD = { contents: "write", issues: "write", pull_requests: "write" };
function accessFor(files, { repo, mode, hasRoutine, target }) {
  try {
    const config = parseConfig(files);
    const others = otherRepos(config, repo, target).filter(
      (name) => sameRepo(ownerOf(name), ownerOf(repo))
    );
    return { repos: [repo, ...others], permissions: ownTokenPermissions(config, mode, hasRoutine) };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { repos: [repo], permissions: TO_HOLD };
  }
}
export {
  prepareAppToken
};
