import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  hasQueryError,
  isRateLimit
} from "./chunk-HVM6WCRW.mjs";
import {
  GitHubError
} from "./chunk-VFH26TMX.mjs";
import {
  MINUTE_MS,
  SECOND_MS
} from "./chunk-NLMTXRP3.mjs";
import {
  errorMessage
} from "./chunk-VDRQKIBL.mjs";
import {
  RequestError,
  request
} from "./chunk-RGIZWNOJ.mjs";

// src/github/clock.ts
var TOLERANCE_MS = 2 * SECOND_MS;
var GitHubClock = class _GitHubClock {
  /** How far GitHub's clock is ahead of the machine's. */
  offsetMs = 0;
  #local;
  constructor(local) {
    this.#local = local;
  }
  /** A clock that is corrected already is shared, with what it has learnt. */
  static of(clock) {
    return clock instanceof _GitHubClock ? clock : new _GitHubClock(clock);
  }
  now = () => this.#local.now() + this.offsetMs;
  sleep = (ms) => this.#local.sleep(ms);
  every = (ms, tick) => this.#local.every(ms, tick);
  /** Sends a request, and learns the time from its reply. */
  async learnFrom(send) {
    const sentAt = this.#local.now();
    const reply = await send();
    const date = Date.parse(String(reply.headers.date));
    if (Number.isNaN(date) || reply.status >= 500 || reply.headers.age !== void 0) return reply;
    const least = date - this.#local.now();
    const most = date + SECOND_MS - sentAt;
    if (this.offsetMs < least - TOLERANCE_MS || this.offsetMs > most + TOLERANCE_MS) {
      this.offsetMs = least;
    }
    return reply;
  }
};

// src/github/download.ts
var TIMEOUT_MS = MINUTE_MS;
async function downloadEnd(send, { url, headers, maxChars }) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const reply = await send(url, { headers, signal, redirect: "manual" });
  const location = reply.status === 302 ? reply.headers.get("location") : null;
  if (location) await reply.body?.cancel();
  const file = location ? await send(location, { signal }) : reply;
  let text = "";
  let isCut = false;
  for await (const chunk of file.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    isCut ||= text.length + chunk.length > maxChars;
    text = (text + chunk).slice(-maxChars);
  }
  const body = isCut ? text.slice(text.indexOf("\n") + 1) : text;
  return { status: file.status, headers: Object.fromEntries(reply.headers), body };
}

// src/github/octokit.ts
var HEADERS = { "x-github-api-version": "2022-11-28", "user-agent": "loop-router" };
var TIMEOUT_MS2 = 15 * SECOND_MS;
var MAX_PAUSE_MS = 120 * SECOND_MS;
var RETRIES = 2;
var RETRY_PAUSE_MS = 500;
function graphqlUrlOf(apiUrl) {
  return `${apiUrl.replace(/\/v3\/?$/, "")}/graphql`;
}
function octokitTransport(connection) {
  const clock = GitHubClock.of(connection.clock);
  return async (request2) => {
    for (let tries = 1; ; tries++) {
      const reply = await clock.learnFrom(() => sendOnce(connection, request2));
      const limitMs = rateLimitPause(reply, clock.now());
      if (tries > RETRIES) return reply;
      if (limitMs !== void 0) {
        if (request2.isUrgent || limitMs > MAX_PAUSE_MS) return reply;
        await clock.sleep(limitMs);
      } else if (request2.repeatable && isPassingFault(reply)) {
        await clock.sleep(tries ** 2 * RETRY_PAUSE_MS);
      } else return reply;
    }
  };
}
async function sendOnce(connection, request2) {
  const { apiUrl, graphqlUrl, fetch: send = fetch } = connection;
  const { method, path, body, lastChars } = request2;
  try {
    const token = typeof connection.token === "function" ? await connection.token() : connection.token;
    const headers = { ...HEADERS, ...token && { authorization: `Bearer ${token}` } };
    if (lastChars) {
      return await downloadEnd(send, { url: apiUrl + path, headers, maxChars: lastChars });
    }
    const response = await request({
      method,
      baseUrl: apiUrl,
      url: path === "/graphql" ? graphqlUrl : path,
      headers,
      request: {
        // Deprecation notices would go to a stdout that may hold JSON.
        log: { warn() {
        } },
        fetch: (url, init) => send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS2) })
      },
      ...body && { data: body }
    });
    return { status: response.status, headers: response.headers, body: response.data };
  } catch (error) {
    if (error instanceof RequestError && error.response) {
      const { status: status2, headers, data } = error.response;
      return { status: status2, headers, body: data };
    }
    const status = error instanceof GitHubError ? error.status : 0;
    return { status, headers: {}, body: { message: errorMessage(error) } };
  }
}
function rateLimitPause(reply, now) {
  if (!isRateLimit(reply)) return void 0;
  const { headers } = reply;
  if (headers["retry-after"]) return Number(headers["retry-after"]) * SECOND_MS || MINUTE_MS;
  if (headers["x-ratelimit-remaining"] !== "0") return MINUTE_MS;
  return Math.max(0, Number(headers["x-ratelimit-reset"]) * SECOND_MS - now) + SECOND_MS || Infinity;
}
function isPassingFault(reply) {
  const { status } = reply;
  return status === 0 || status === 408 || status >= 500 || hasQueryError(reply, /^Something went wrong/);
}

export {
  GitHubClock,
  graphqlUrlOf,
  octokitTransport,
  rateLimitPause
};
