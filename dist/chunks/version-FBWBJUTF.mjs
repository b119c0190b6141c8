import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import "./chunk-7ERQRZUV.mjs";

// package.json
var package_default = {
  name: "loop-router",
  version: "1.0.0",
  description: "Start a coding agent's loop from a GitHub label: never twice, never lost, never stale, and always with a reason.",
  license: "MIT",
  type: "module",
  engines: {
    node: ">=20.19"
  },
  bin: {
    "loop-router": "dist/loop-router.mjs",
    "route-event": "dist/route-event.mjs"
  },
  files: [
    "action.yml",
    "dist",
    "examples",
    "route-map.json",
    "schemas"
  ],
  scripts: {
    bundle: "tsx scripts/generate-schemas.ts && tsx scripts/bundle.ts",
    format: "prettier --write --log-level warn .",
    lint: "oxlint --type-aware --deny-warnings && prettier --check --log-level warn .",
    test: "node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js",
    types: "tsc"
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@octokit/graphql-schema": "^16.0.0",
    "@octokit/openapi": "^24.0.0",
    "@octokit/plugin-retry": "^8.1.1",
    "@octokit/plugin-throttling": "^11.0.5",
    "@octokit/request-error": "^7.1.2",
    "@octokit/rest": "^22.0.1",
    "@octokit/webhooks-examples": "^7.6.1",
    "@swc/core": "^1.16.32",
    "@swc/jest": "^0.2.39",
    "@types/node": "^20.19.43",
    "@types/semver": "^7.8.0",
    ajv: "^8.20.0",
    "ajv-formats": "^3.0.1",
    bottleneck: "^2.19.5",
    emulate: "0.12.2",
    esbuild: "^0.28.2",
    "fast-check": "^4.11.1",
    "fastest-levenshtein": "^1.0.16",
    graphql: "^16.15.0",
    jest: "^30.5.2",
    "jsonc-parser": "^3.3.1",
    oxlint: "^1.99.0",
    "oxlint-tsgolint": "^7.1.2000",
    prettier: "^3.10.3",
    semver: "^7.8.6",
    tsx: "^4.23.16",
    typescript: "^7.1.2",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  }
};

// src/cli/version.ts
var VERSION = package_default.version;
export {
  VERSION
};
