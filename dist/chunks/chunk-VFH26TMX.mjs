import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/core/errors.ts
var KnownError = class extends Error {
  reason;
  /** What to do about it, where the reason's usual next step does not fit. */
  next;
  constructor(reason, message, options) {
    super(message, options);
    this.name = new.target.name;
    this.reason = reason;
    this.next = options?.next;
  }
};
var InputError = class extends KnownError {
  constructor(message, options) {
    super("bad-input", message, options);
  }
};
var GRANT_WORKFLOWS = 'Give the GitHub App `workflows: write`, and set "change_workflows": true in the overlay. If a step of yours makes the token, add `permission-workflows: write` there. If a host makes it, set `workflows` for this repo in its file.';
function lacksWorkflows(message) {
  return /refusing to allow .*workflow/.test(message);
}
function isEmptyRepo({ status, message }) {
  return status === 409 && message.includes("Git Repository is empty");
}
var PUSH_FIRST = "An empty repo starts no run and holds no pause. Push a first commit to it.";
var GitHubError = class extends KnownError {
  /** 0 when no reply came. */
  status;
  /** The token permission that the request takes, such as `contents: write`. */
  needs;
  constructor(message, reply) {
    const { status, needs, isRateLimit } = reply;
    const isDenied2 = [401, 403, 404].includes(status) && !isRateLimit || lacksWorkflows(message);
    const grant = lacksWorkflows(message) ? GRANT_WORKFLOWS : `The token needs ${needs}. Grant it under \`permissions\`; another repo takes a GitHub App token.`;
    const fix = status === 401 ? "Give it a token that is valid." : grant;
    const otherReason = isRateLimit ? "rate-limited" : "github-error";
    const otherFix = isEmptyRepo({ status, message }) ? PUSH_FIRST : void 0;
    super(isDenied2 ? "permission-denied" : otherReason, message, {
      next: isDenied2 ? fix : otherFix
    });
    this.status = status;
    this.needs = needs;
  }
  /** Whether the request is known to have changed nothing. */
  get rejected() {
    return this.status >= 400 && this.status < 500;
  }
};
function hasStatus(error, ...statuses) {
  return error instanceof GitHubError && statuses.includes(error.status);
}
function ignoring(...statuses) {
  return (error) => {
    if (!hasStatus(error, ...statuses)) throw error;
  };
}
function isDenied(error) {
  return error instanceof GitHubError && error.reason === "permission-denied";
}

// src/core/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(value, ...keys) {
  return keys.reduce((inner, key) => isObject(inner) ? inner[key] : void 0, value);
}
function stringAt(value, ...keys) {
  const found = valueAt(value, ...keys);
  return typeof found === "string" && found !== "" ? found : void 0;
}
function listAt(value, ...keys) {
  const found = valueAt(value, ...keys);
  return Array.isArray(found) ? found : [];
}
function keysAt(value, ...keys) {
  const found = valueAt(value, ...keys);
  return isObject(found) ? Object.keys(found) : [];
}
function parseJson(text, schema) {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return void 0;
  }
}
function promptJson(value) {
  return JSON.stringify(value).replaceAll("@", String.raw`\u0040`);
}

export {
  KnownError,
  InputError,
  GRANT_WORKFLOWS,
  lacksWorkflows,
  isEmptyRepo,
  GitHubError,
  hasStatus,
  ignoring,
  isDenied,
  isObject,
  valueAt,
  stringAt,
  listAt,
  keysAt,
  parseJson,
  promptJson
};
