import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  otherRepos,
  ownTokenPermissions
} from "./chunk-PDKBKCUA.mjs";
import "./chunk-CL45OF5P.mjs";
import "./chunk-GJHTRBZF.mjs";
import {
  readConfigSource
} from "./chunk-KX3QBNTW.mjs";
import {
  parentReader
} from "./chunk-WEGV5RCF.mjs";
import "./chunk-DU4R6ZLW.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-5DHBU7EY.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import {
  parseConfig
} from "./chunk-RZTJGLMH.mjs";
import "./chunk-WHLYJVDR.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import {
  repoApi
} from "./chunk-54EQE6US.mjs";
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
  const installation = job.own ? void 0 : await findInstallation(app, repo);
  const github = installation ? await reader(repo, installation) : reposWith(job.own ?? "");
  const readParent = async (parent) => {
    if (sameRepo(parent.repo, repo)) return parentReader(github)(parent);
    const found = await findInstallation(app, parent.repo).catch((error) => {
      if (!hasStatus(error, 404)) throw error;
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
