import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  partOf
} from "./chunk-ITRO27M4.mjs";
import {
  array,
  object,
  prettifyError,
  string,
  union,
  unknown
} from "./chunk-7GCGSIQF.mjs";
import {
  GitHubError,
  ignoring,
  listAt,
  stringAt
} from "./chunk-VFH26TMX.mjs";
import {
  HOUR_MS,
  systemClock
} from "./chunk-NLMTXRP3.mjs";
import {
  cut,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/github/client.ts
var QueryTooLarge = class extends GitHubError {
};
var unread = unknown().transform(() => void 0);
var graphqlReply = object({
  data: unknown().optional(),
  errors: array(object({ type: string().optional(), message: string() })).optional()
});
var GRAPHQL_STATUS = {
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  UNPROCESSABLE: 422
};
function hasQueryError({ body }, pattern) {
  return listAt(body, "errors").some(
    (error) => ["type", "message"].some((key) => pattern.test(stringAt(error, key) ?? ""))
  );
}
function isRateLimit(reply) {
  const { status, headers, body } = reply;
  if (status === 429 || hasQueryError(reply, /^RATE_LIMIT(ED)?$/)) return true;
  const isLimited = headers["retry-after"] !== void 0 || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(stringAt(body, "message") ?? "");
  return status === 403 && isLimited;
}
function isOverBudget(reply) {
  const isNamed = hasQueryError(reply, /^RESOURCE_LIMITS_EXCEEDED$|result of a timeout/);
  return isNamed || reply.status === 502 || reply.status === 504;
}
var GitHubClient = class {
  /** What is left of the hour's two allowances, as of the last replies. */
  remaining = { rest: Infinity, graphql: Infinity };
  /** Set once an Enterprise Server has replied. */
  serverVersion;
  traffic = { requests: 0, silences: 0, writes: [] };
  #transport;
  #clock;
  constructor(transport, clock = systemClock) {
    this.#transport = transport;
    this.#clock = clock;
  }
  async get(path, reply, read = {}) {
    return (await this.#call(getRequest(path, read), reply, read.needs)).value;
  }
  /** Like `get`, for something that may not exist. */
  find(path, reply, read) {
    return this.get(path, reply, read).catch(ignoring(404, 410));
  }
  /** Reads every page. */
  async list(path, page, read = {}) {
    const pages = [];
    let query = read.paged === false ? read.query : { ...read.query, per_page: "100" };
    for (; ; ) {
      const { value, link } = await this.#call(getRequest(path, { query }), page, read.needs);
      pages.push(value);
      const next = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(link)?.[1];
      if (next === void 0) return pages.flat();
      query = Object.fromEntries(new URLSearchParams(next));
    }
  }
  async send(method, path, write = {}) {
    const { needs, reply = unread, repeatable = method === "PATCH", ...rest } = write;
    return (await this.#call({ method, path, repeatable, ...rest }, reply, needs)).value;
  }
  /** Runs a mutation, such as `dequeuePullRequest`. Its result is not read. */
  async mutate(name, input, needs) {
    const type = name.replace(/^./, (first) => first.toUpperCase());
    const query = `mutation ($input: ${type}Input!) { ${name}(input: $input) { clientMutationId } }`;
    await this.graphql({ query, variables: { input }, reply: unknown(), needs });
  }
  /** Selects `query` of a repository. Its only variables are a page's `$first` and `$after`. */
  queryRepo(repo, read) {
    const { query, fragment = "", reply, first, after, ...rest } = read;
    const size = query.includes("$first") ? ", $first: Int!" : "";
    const cursor = query.includes("$after") ? ", $after: String" : "";
    const [owner, name] = repo.split("/");
    return this.graphql({
      ...rest,
      query: `query ($owner: String!, $name: String!${size}${cursor}) {
        repository(owner: $owner, name: $name) { ${query} }
      } ${fragment}`,
      variables: { owner, name, first, after },
      reply: partOf("repository", reply)
    });
  }
  async graphql({
    query,
    variables,
    reply,
    needs,
    tolerates = []
  }) {
    const request = {
      method: "POST",
      path: "/graphql",
      body: { query, variables },
      repeatable: !query.trimStart().startsWith("mutation")
    };
    const answer = await this.#carry(request);
    const fail = (failure) => {
      const error2 = errorOf(request, failure, needs);
      return isOverBudget(answer) ? new QueryTooLarge(error2.message, error2) : error2;
    };
    if (!isSuccess(answer)) throw fail(answer);
    const { data, errors } = parseReply(request, answer.body, { reply: graphqlReply, needs });
    const error = errors?.find(({ type = "" }) => !tolerates.includes(type));
    if (!error) return parseReply(request, data, { reply, needs });
    const status = isRateLimit(answer) ? 429 : GRAPHQL_STATUS[error.type ?? ""] ?? 502;
    throw fail({ status, headers: {}, body: error });
  }
  async #call(request, reply, needs = needsOf(request)) {
    const answer = await this.#carry(request);
    if (!isSuccess(answer)) throw errorOf(request, answer, needs);
    const value = parseReply(request, answer.body, { reply, needs });
    return { value, link: `${answer.headers.link ?? ""}` };
  }
  /** Sends a request, and keeps count of it. */
  async #carry(request) {
    const reply = await this.#transport(request);
    const { traffic } = this;
    const { "x-ratelimit-remaining": remaining, "x-ratelimit-limit": limit } = reply.headers;
    const isGraphql = request.path === "/graphql";
    this.serverVersion ??= reply.headers["x-github-enterprise-version"]?.toString();
    if (remaining !== void 0) this.remaining[isGraphql ? "graphql" : "rest"] = Number(remaining);
    if (limit !== void 0 && !isGraphql) traffic.hourlyLimit = Number(limit);
    traffic.requests++;
    traffic.silences = reply.status === 0 ? traffic.silences + 1 : 0;
    if (isGraphql ? !request.repeatable : request.method !== "GET") {
      const now = this.#clock.now();
      traffic.writes = [...traffic.writes.filter((at) => at > now - HOUR_MS), now];
    }
    return reply;
  }
};
function isSuccess({ status }) {
  return status >= 200 && status <= 299;
}
var errorCause = union([
  string(),
  partOf("message", string()),
  object({ field: string(), code: string() }).transform((e) => `${e.field}: ${e.code}`)
]);
var errorBody = object({ message: string(), errors: array(errorCause).catch([]) }).transform(
  ({ message, errors }) => errors.length > 0 ? `${message} (${errors.join("; ")})` : message
);
var SCOPES = {
  actions: ["actions"],
  pulls: ["pull-requests"],
  issues: ["issues", "pull-requests"],
  labels: ["issues"],
  milestones: ["issues"],
  assignees: ["issues"]
};
function needsOf({ method, path }) {
  const part = /^\/repos\/[^/]+\/[^/]+\/(\w+)/.exec(path)?.[1] ?? "";
  const access = method === "GET" ? "read" : "write";
  return (SCOPES[part] ?? ["contents"]).map((scope) => `${scope}: ${access}`).join(" and ");
}
function errorOf({ method, path }, reply, needs) {
  const { status, body } = reply;
  const said = errorBody.safeParse(body).data ?? "no message";
  const answer = status === 0 ? "got no reply" : `answered ${status}`;
  const message = `${method} ${path.replace(/\?.*/, "")} ${answer}: ${quote(cut(said, 300))}`;
  return new GitHubError(message, { status, needs, isRateLimit: isRateLimit(reply) });
}
function parseReply(request, body, expected) {
  const parsed = expected.reply.safeParse(body);
  if (parsed.success) return parsed.data;
  const message = `the reply cannot be read. ${prettifyError(parsed.error)}`;
  throw errorOf(request, { status: 200, headers: {}, body: { message } }, expected.needs);
}
function getRequest(path, { query, lastChars }) {
  const search = query ? `?${new URLSearchParams(query).toString()}` : "";
  return { method: "GET", path: path + search, repeatable: true, lastChars };
}
function repoPath(repo, ...segments) {
  return ["/repos", ...[...repo.split("/"), ...segments].map(encodeURIComponent)].join("/");
}

export {
  QueryTooLarge,
  hasQueryError,
  isRateLimit,
  GitHubClient,
  repoPath
};
