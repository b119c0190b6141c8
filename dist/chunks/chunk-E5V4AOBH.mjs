import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Hono,
  getRequestListener
} from "./chunk-SCGRXMO7.mjs";
import {
  APP_ID,
  APP_KEY
} from "./chunk-7WCFM7PL.mjs";
import {
  findServer
} from "./chunk-RIPGEAEH.mjs";
import {
  html
} from "./chunk-5EFC7SVY.mjs";
import {
  asAppPermissions,
  permissionsFor
} from "./chunk-ATPBYPRX.mjs";
import {
  LOOP_DEFINITIONS
} from "./chunk-JBF2WT3Z.mjs";
import {
  BUILTIN,
  BUILTIN_SETTINGS,
  LOOPS
} from "./chunk-4MHOAVV7.mjs";
import {
  didYouMean
} from "./chunk-4JPYAJVO.mjs";
import {
  appClient,
  convertManifest,
  readApp
} from "./chunk-EUBH4E6S.mjs";
import {
  object,
  string
} from "./chunk-7GCGSIQF.mjs";
import {
  InputError,
  hasStatus,
  parseJson
} from "./chunk-VFH26TMX.mjs";
import {
  errorMessage,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/setup/app-manifest.ts
var LOOP_NAMES = Object.keys(LOOPS);
function parseLoops(text) {
  const words = text.toLowerCase().split(/[\s,]+/).filter(Boolean);
  if (words.length === 0) {
    throw new InputError(`--loops names none. Give some of ${LOOP_NAMES.join(", ")}.`);
  }
  return words.map((word) => {
    const loop = Object.entries(LOOPS).find((names) => names.some((name) => name === word))?.[1];
    if (loop) return loop;
    throw new InputError(
      `${quote(word)} is no loop. ${didYouMean(word, LOOP_NAMES)}Give some of ${LOOP_NAMES.join(", ")}.`
    );
  });
}
function appPermissions(loops, { isForHost = false } = {}) {
  const bindings = loops.map((loop) => ({
    loop,
    runnerName: BUILTIN,
    runner: { type: BUILTIN },
    // With every setting that needs more, so that using one later takes no new approval.
    settings: { agent: "any", publish_workflow: "any.yml" },
    subject: LOOP_DEFINITIONS.get(loop)?.accepts.kind === "pull" ? "pull" : "issue"
  }));
  const hasWorker = isForHost || loops.some((loop) => BUILTIN_SETTINGS.get(loop)?.keys.includes("agent"));
  const granted = permissionsFor(bindings, {
    isShared: isForHost,
    hasWorker,
    hasTickets: loops.includes(LOOPS.sweep)
  });
  return { metadata: "read", ...asAppPermissions(granted) };
}
var HOST_EVENTS = {
  issues: "issues",
  issue_comment: "issues",
  pull_request: "pull_requests",
  pull_request_review: "pull_requests",
  check_suite: "checks",
  status: "statuses",
  workflow_run: "actions",
  push: "contents"
};
function appManifest({ name, homepage, permissions, redirectUrl, webhookUrl }) {
  const events = Object.entries(HOST_EVENTS).flatMap(
    ([event, scope]) => scope in permissions ? event : []
  );
  return {
    name,
    url: homepage,
    description: "Starts coding agents' loops from labels.",
    public: false,
    redirect_url: redirectUrl,
    default_permissions: permissions,
    ...webhookUrl && { hook_attributes: { url: webhookUrl }, default_events: events }
  };
}

// src/cli/own-apps.ts
import { createPrivateKey } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

// src/cli/manifest-page.ts
import { once } from "node:events";
import { createServer } from "node:http";
async function serveManifestPage(flow) {
  const state = crypto.randomUUID();
  const routes = new Hono();
  const server = createServer(
    (request, response) => void getRequestListener(routes.fetch, { overrideGlobalObjects: false })(request, response)
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  const origin = `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`;
  routes.use(async (c, next) => {
    c.header("cache-control", "no-store");
    c.header("referrer-policy", "no-referrer");
    c.header(
      "content-security-policy",
      "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    );
    c.header("connection", "close");
    if (c.req.query("state") === state) return next();
    const advice = html`<p>Open the link that <code>loop-router</code> printed.</p>`;
    return c.html(page("This link is not the one", advice), 403);
  });
  routes.get("/", (c) => {
    const manifest = flow.manifest(`${origin}/created`);
    const grants = Object.entries(manifest.default_permissions).map(
      ([scope, access]) => html`<li>${scope.replace("_", " ")}: ${access}</li>`
    );
    return c.html(
      page(
        `Create the App ${manifest.name}`,
        html` <p>It asks for these permissions. On GitHub you can still change its name.</p>
          <ul>
            ${grants}
          </ul>
          <form method="post" action="${flow.formUrl}?state=${state}">
            <input type="hidden" name="manifest" value="${JSON.stringify(manifest)}" />
            <button autofocus>Continue on GitHub</button>
          </form>`
      )
    );
  });
  const finished = new Promise((resolve2) => {
    let app;
    routes.get("/created", async (c) => {
      const code = c.req.query("code");
      if (!code) {
        return c.html(page("GitHub sent no code", html`<p>Go back, and try again.</p>`), 400);
      }
      resolve2(app ??= flow.finish(code));
      try {
        const { installUrl } = await app;
        c.header("refresh", `1; url=${installUrl}`);
        const link = html`<a href="${installUrl}">Install it on your repos</a>`;
        const body = html`<p>${link}, and see your terminal for the rest.</p>`;
        return await c.html(page("The App is made", body));
      } catch (error) {
        return c.html(page("That did not work", html`<p>${errorMessage(error)}</p>`), 502);
      }
    });
  });
  flow.onReady(`${origin}/?state=${state}`);
  try {
    return await finished;
  } finally {
    server.close();
    setTimeout(() => server.closeAllConnections(), 1e3).unref();
  }
}
function page(title, body) {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>${title}</title>
      <style>
        :root {
          color-scheme: light dark;
          font: 1rem/1.5 system-ui;
          max-width: 36rem;
          margin: 4rem auto;
          padding: 0 1rem;
        }
        button {
          font: inherit;
          padding: 0.5rem 1rem;
        }
      </style>
      <h1>${title}</h1>
      ${body}
    </html>`;
}

// src/cli/own-apps.ts
var NEW_AND_PRIVATE = { flag: "wx", mode: 384 };
var noteSchema = object({ apiUrl: string(), appId: string(), keyFile: string() });
function createApp(terminal, wanted) {
  const { org, loops, webhookUrl } = wanted;
  const permissions = {
    ...appPermissions(loops ?? Object.values(LOOPS), { isForHost: Boolean(webhookUrl) }),
    ...wanted.mayChangeWorkflows && { workflows: "write" }
  };
  const name = wanted.name ?? `loop-router-${org ?? crypto.randomUUID().slice(0, 8)}`.slice(0, 34);
  const isForAnyRepo = !webhookUrl && !loops && !wanted.keyFile;
  const keyFileOf = checkKeyFile(wanted.keyFile, terminal);
  const server = findServer(terminal);
  const site = terminal.env.GITHUB_SERVER_URL || server.apiUrl.replace(/\/api\/v3$|(?<=\/\/)api\./, "");
  async function finish(code) {
    const { id, slug, html_url, pem, webhook_secret } = await convertManifest(server, code);
    const keyFile = keyFileOf(id);
    const secretFile = webhookUrl && `${keyFile}.webhook-secret`;
    const key = createPrivateKey(pem).export({ type: "pkcs8", format: "pem" });
    writeFileSync(keyFile, key, NEW_AND_PRIVATE);
    if (secretFile) writeFileSync(secretFile, webhook_secret ?? "", NEW_AND_PRIVATE);
    const note = { apiUrl: server.apiUrl, appId: String(id), keyFile };
    if (isForAnyRepo) writeFileSync(`${keyFile}.json`, JSON.stringify(note), NEW_AND_PRIVATE);
    return { secretFile, id, slug, permissions, keyFile, installUrl: installUrlOf(html_url) };
  }
  const homepage = `${site}/${org ?? ""}`;
  return serveManifestPage({
    formUrl: `${site}${org ? `/organizations/${org}` : ""}/settings/apps/new`,
    manifest: (redirectUrl) => appManifest({ name, permissions, redirectUrl, webhookUrl, homepage }),
    finish,
    onReady: (url) => terminal.stderr.write(
      `Open this in a browser on this machine:

  ${url}

Waiting for GitHub. Ctrl+C gives up.
`
    )
  });
}
async function makeApp(terminal, org) {
  const { id, slug, installUrl, keyFile } = await createApp(terminal, { org });
  const key = { appId: String(id), privateKey: readFileSync(keyFile, "utf8") };
  return { ...key, slug, installUrl, client: appClient(findServer(terminal), key) };
}
async function findApps(terminal, owner) {
  const server = findServer(terminal);
  const keys = [...keysInEnvironment(terminal), ...savedKeys(terminal, server.apiUrl)];
  const apps = keys.map(async (key) => {
    const client = appClient(server, key);
    const app = await readApp(client).catch((error) => {
      if (hasStatus(error, 401) || hasStatus(error, 404)) return void 0;
      throw error;
    });
    if (app?.owner.toLowerCase() !== owner.toLowerCase()) return [];
    return { ...key, client, slug: app.slug, installUrl: installUrlOf(app.url) };
  });
  return (await Promise.all(apps)).flat();
}
function installUrlOf(appUrl) {
  return `${appUrl}/installations/new`;
}
function keysInEnvironment({ env }) {
  const [appId, privateKey] = [env[APP_ID]?.trim(), env[APP_KEY]?.trim()];
  return appId && privateKey && !env.LOOP_ROUTER_WEBHOOK_SECRET ? [{ appId, privateKey }] : [];
}
function savedKeys(terminal, apiUrl) {
  const folder = keyFolder(terminal);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".pem.json")).flatMap((name) => {
    const note = parseJson(readFileSync(join(folder, name), "utf8"), noteSchema);
    if (note?.apiUrl !== apiUrl || !existsSync(note.keyFile)) return [];
    return { appId: note.appId, privateKey: readFileSync(note.keyFile, "utf8") };
  });
}
function keyFolder({ env }) {
  return join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), ".config"), "loop-router");
}
function checkKeyFile(named, terminal) {
  const file = named && resolve(terminal.cwd, named);
  const folder = file ? dirname(file) : keyFolder(terminal);
  if (file && existsSync(file)) {
    throw new InputError(`${file} exists. Name a new file with --key-file.`);
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 448 });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new InputError(
      `The key could not be saved (${errorMessage(cause)}). Name another file with \`loop-router app create --key-file\`.`,
      { cause }
    );
  }
  return (id) => file || join(folder, `app-${id}.pem`);
}

export {
  LOOP_NAMES,
  parseLoops,
  createApp,
  makeApp,
  findApps
};
