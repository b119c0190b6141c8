import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  handleEvent,
  routeDecision
} from "./chunks/chunk-4K2ELG3X.mjs";
import {
  reconcile
} from "./chunks/chunk-34F3BQSQ.mjs";
import "./chunks/chunk-ILI7A5HQ.mjs";
import "./chunks/chunk-D7ZEQ5FI.mjs";
import {
  wakeOnCommit
} from "./chunks/chunk-HZ3ZIH4K.mjs";
import "./chunks/chunk-URVIFWDV.mjs";
import {
  describeSweep,
  sweep
} from "./chunks/chunk-WK5CJ77T.mjs";
import {
  finishRun
} from "./chunks/chunk-7GL46QAK.mjs";
import "./chunks/chunk-3GBEFYDY.mjs";
import "./chunks/chunk-T2MVCEYH.mjs";
import "./chunks/chunk-5Q66V4SD.mjs";
import "./chunks/chunk-BSOORYON.mjs";
import "./chunks/chunk-ECESHIPU.mjs";
import {
  postDueComments
} from "./chunks/chunk-M54PKXWZ.mjs";
import {
  Ledger,
  afterRun
} from "./chunks/chunk-HGAI45OO.mjs";
import {
  require_tunnel,
  require_undici
} from "./chunks/chunk-7QJABOLO.mjs";
import "./chunks/chunk-5ILLQUDA.mjs";
import "./chunks/chunk-3NERWTER.mjs";
import "./chunks/chunk-QJNGS6QB.mjs";
import "./chunks/chunk-GBGWQ5JI.mjs";
import {
  BUILTIN,
  assignmentOf,
  connect,
  failedAttempt,
  isAgentLoop,
  isInFlight,
  lastRun,
  octokitTransport,
  publish,
  work
} from "./chunks/chunk-6B2WXT4P.mjs";
import {
  route
} from "./chunks/chunk-XU54JB7V.mjs";
import {
  failure
} from "./chunks/chunk-KKVZCI22.mjs";
import {
  folderAt
} from "./chunks/chunk-ZG5SUDMV.mjs";
import {
  readNamedFile,
  readWorkspaceFiles
} from "./chunks/chunk-7BSHPD5H.mjs";
import {
  describeCommitWakeUp,
  describeDecision,
  describeReconciliation,
  headline
} from "./chunks/chunk-ADYCPPB3.mjs";
import "./chunks/chunk-HFQYFNVT.mjs";
import {
  isRed,
  verdict
} from "./chunks/chunk-NB5U754J.mjs";
import {
  systemClock
} from "./chunks/chunk-4YNDNZVS.mjs";
import "./chunks/chunk-QYN72CKH.mjs";
import "./chunks/chunk-SCSXCNMC.mjs";
import "./chunks/chunk-B5JYZMKB.mjs";
import "./chunks/chunk-5WMGOXZT.mjs";
import {
  ConfigError
} from "./chunks/chunk-7SK4GX6H.mjs";
import {
  InputError,
  parseEvent,
  parsePayload,
  parseRepo,
  parseResult,
  parseSubjectNumber,
  parseSwitch
} from "./chunks/chunk-WVLXA7WV.mjs";
import "./chunks/chunk-UBA6BV42.mjs";
import {
  errorMessage,
  markdownAdvice,
  markdownLink,
  markdownText,
  plainLine,
  quote
} from "./chunks/chunk-ASEIRBYE.mjs";
import {
  __toESM
} from "./chunks/chunk-7ERQRZUV.mjs";

// src/action/inputs.ts
import { readFileSync } from "node:fs";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input2) {
  if (input2 === null || input2 === void 0) {
    return "";
  } else if (typeof input2 === "string" || input2 instanceof String) {
    return input2;
  }
  return JSON.stringify(input2);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/action/inputs.ts
var { env } = process;
function input(name) {
  return getInput(name) || void 0;
}
function workspace() {
  return env.GITHUB_WORKSPACE || process.cwd();
}
function isRerun() {
  return Number(env.GITHUB_RUN_ATTEMPT) > 1;
}
function readEvent() {
  const path = env.GITHUB_EVENT_PATH;
  return parseEvent(
    env.GITHUB_EVENT_NAME,
    path ? parsePayload(readFileSync(path), path) : void 0
  );
}
function maskSecretInputs() {
  for (const name of ["github-token", "fire-url", "fire-token"]) {
    const secret = input(name);
    if (secret) setSecret(secret);
  }
}
async function openPipeline(repoName = env.GITHUB_REPOSITORY) {
  const token = input("github-token");
  if (!token) throw new InputError("github-token is empty. Leave it out to use GITHUB_TOKEN.");
  const overlay = input("overlay");
  const target = input("target-repo");
  const { context, defaults } = await import("./chunks/utils-2GPCWUIC.mjs");
  const { apiUrl, serverUrl, runId } = context;
  const graphqlUrl = env.GITHUB_GRAPHQL_URL || `${apiUrl}/graphql`;
  const clock = systemClock;
  return connect({
    repo: parseRepo("The repo", repoName),
    target: target && parseRepo("target-repo", target),
    overlay: overlay === void 0 ? void 0 : readNamedFile(overlay, workspace()),
    token,
    fireUrl: input("fire-url"),
    fireToken: input("fire-token"),
    paused: parseSwitch("paused", input("paused")),
    dryRun: parseSwitch("dry-run", input("dry-run")),
    // `finish` comes after the steps that do the work, so it can leave no next run to them.
    hasSteps: input("mode") !== "finish",
    jobUrl: runId ? `${serverUrl}/${env.GITHUB_REPOSITORY}/actions/runs/${runId}` : void 0,
    // This fetch goes through a self-hosted runner's proxy.
    transport: octokitTransport({
      token,
      apiUrl,
      graphqlUrl,
      clock,
      // oxlint-disable-next-line typescript/no-unsafe-assignment -- the library leaves it untyped
      fetch: defaults.request?.fetch
    }),
    fetch,
    clock,
    env,
    cwd: workspace(),
    log: info,
    warn: (message) => warning(plainLine(message)),
    mask: setSecret
  });
}

// src/action/modes.ts
import { resolve } from "node:path";

// src/loops/agent/jobs.ts
function workJob(pipeline, job) {
  return underClaim(pipeline, job, (errand) => work(errand, folderAt(job.folder)));
}
function finishJob(pipeline, job) {
  return underClaim(pipeline, job, async (errand, ledger) => {
    const result = await publish(errand, folderAt(job.folder)).catch(failedAttempt);
    await ledger.amend(errand.request, (entry) => {
      if (!isOpen(entry, job.claim)) return void 0;
      const notes = { ...entry.notes, ...result.notes };
      return afterRun({ ...entry, notes }, result, pipeline.clock.now());
    });
    await postDueComments(pipeline, ledger, { repo: pipeline.repo, number: job.number });
    return result;
  });
}
async function underClaim(pipeline, { number, claim }, step) {
  let entry;
  let result;
  try {
    const ledger = await Ledger.open(pipeline, String(number));
    entry = ledger.entries.find(({ runs }) => runs.some((run2) => run2.claim === claim));
    const errand = errandOf(pipeline, entry, { number, claim });
    result = "reason" in errand ? errand : await step(errand, ledger);
  } catch (error2) {
    result = failedAttempt(error2);
  }
  const { outcome, reason, message, next, runUrl } = result;
  const about = { repo: pipeline.repo, number, loop: entry?.loop ?? null, target: entry?.target };
  return { outcome, reason, message, next, runUrl, ...about, checks: [] };
}
function errandOf(pipeline, entry, { number, claim }) {
  const runner = entry && pipeline.runnerFor(entry.loop);
  if (!entry || !runner || !isAgentLoop(runner)) {
    const message = `The journal has no such run of a built-in loop's agent on #${number}.`;
    return verdict("bad-input", message, "Pass the number and claim of the job that took it.");
  }
  if (!isOpen(entry, claim)) return verdict("already-reported", "This run is over.");
  if (pipeline.dryRun) {
    return verdict("dry-run", "The claim is open.", "Run it without the dry run.");
  }
  const { loop, request, label } = entry;
  const assignment = assignmentOf(entry);
  return { pipeline, task: runner.task, loop, request, label, number, claim, assignment };
}
function isOpen(entry, claim) {
  return isInFlight(entry) && lastRun(entry)?.claim === claim;
}

// src/report/markdown.ts
function toMarkdown(document) {
  return `${document.map(block).join("\n\n")}
`;
}
function block(part) {
  if ("heading" in part) return `### ${markdownText(part.heading)}`;
  if ("line" in part) return part.line.map(inline).join(" ");
  if ("verbatim" in part) return `    ${plainLine(part.verbatim)}`;
  if ("mermaid" in part) return ["```mermaid", part.mermaid, "```"].join("\n");
  const rows = [part.header, part.header.map(() => "---"), ...part.rows];
  return rows.map((row) => `| ${row.map(inline).join(" | ")} |`).join("\n");
}
function inline(part) {
  if (typeof part === "string") return markdownText(part);
  return "advice" in part ? markdownAdvice(part.advice) : markdownLink(part.text, part.url);
}

// src/action/publish.ts
async function publish2({ main, others = [], summary: summary2 }) {
  for (const [name, value] of Object.entries(outputsOf(main))) setOutput(name, value ?? "");
  for (const decision of [...others, main]) {
    const line = plainLine(`${headline(decision)}. ${decision.message} ${decision.next}`);
    if (!isRed(decision)) info(line);
    else if (main.claim && main.outcome === "fired") error(line);
    else setFailed(line);
  }
  try {
    await summary.addRaw(toMarkdown(summary2)).write();
  } catch (error2) {
    warning(plainLine(`The summary was not written: ${errorMessage(error2)}`));
  }
}
function isHandedOn({ outcome, runner }) {
  return outcome === "fired" && (runner === "step" || runner === BUILTIN);
}
function outputsOf(decision) {
  const { outcome, reason, loop, repo, number, target, brief, claim, runUrl } = decision;
  const isOurs = claim !== void 0 || reason === "matched";
  return {
    outcome,
    reason,
    loop: isOurs && loop || "none",
    repo,
    number,
    ticket: decision.ticket,
    target,
    brief,
    claim,
    work: String(isHandedOn(decision) && decision.runner === BUILTIN),
    "run-url": runUrl && plainLine(runUrl)
  };
}
function annotate(level, problem) {
  const { file, line, column, message, fix } = problem;
  const place = { file: plainLine(file), startLine: line, startColumn: column };
  const report = level === "error" ? error : warning;
  report(plainLine(`${message} ${fix}`), place);
}

// src/action/modes.ts
var MODES = /* @__PURE__ */ new Map([
  ["dispatch", dispatchMode],
  ["route", routeMode],
  ["reconcile", reconcileMode],
  ["sweep", sweepMode],
  ["work", workMode],
  ["finish", finishMode],
  ["validate", validateMode]
]);
async function dispatchMode() {
  const event = readEvent();
  const pipeline = await openPipeline(event.repo);
  return single(await handleEvent(pipeline, event, { isRerun: isRerun() }));
}
async function routeMode() {
  const event = readEvent();
  const { config, target } = await openPipeline(event.repo);
  return single(routeDecision(route(event, config, target)));
}
async function reconcileMode() {
  const { checkedSha } = readEvent();
  const pipeline = await openPipeline();
  if (checkedSha !== void 0) {
    const wakeUp = await wakeOnCommit(pipeline, checkedSha);
    return several(wakeUp.decisions, describeCommitWakeUp(checkedSha, wakeUp));
  }
  const report = await reconcile(pipeline);
  return several(report.decisions, describeReconciliation(report));
}
async function sweepMode() {
  const report = await sweep(await openPipeline(), {
    project: input("project"),
    team: input("team")
  });
  const news = report.tickets.filter(({ outcome }) => !["waiting", "skipped"].includes(outcome));
  const runs = news.filter(({ claim }) => claim !== void 0);
  return several(news, describeSweep(report), runs.length === 1 ? runs[0] : void 0);
}
async function workMode() {
  const job = laterJob();
  return single(await workJob(await openPipeline(input("repo")), job));
}
async function finishMode() {
  if (input("work-dir") && parseResult("result", input("result") ?? "done") !== "cancelled") {
    const job = laterJob();
    return single(await finishJob(await openPipeline(input("repo")), job));
  }
  const ticket = input("ticket");
  const report = {
    ...ticket === void 0 ? { number: subjectNumber() } : { ticket },
    result: parseResult("result", input("result")),
    claim: input("claim")
  };
  return single(await finishRun(await openPipeline(input("repo")), report));
}
function laterJob() {
  const claim = input("claim");
  const folder = input("work-dir");
  if (!claim) throw new InputError("claim is empty. Pass the output of the job that took it.");
  if (!folder) throw new InputError("work-dir is empty. Name a folder for the patch.");
  return { number: subjectNumber(), claim, folder: resolve(workspace(), folder) };
}
function subjectNumber() {
  return parseSubjectNumber("number", input("number") ?? readEvent().number?.toString());
}
async function validateMode() {
  const { validateRepo } = await import("./chunks/validate-URXASNUN.mjs");
  const files = readWorkspaceFiles({ root: workspace(), overlay: input("overlay") });
  validateRepo(files, workspace(), (warning2) => annotate("warning", warning2));
  return single(aboutNothing(verdict("valid", "The configuration is valid.")));
}
function single(decision) {
  const decisions = [decision, ...decision.wakeUp?.decisions ?? []];
  const main = decisions.find(isHandedOn) ?? decision;
  const others = decisions.filter((other) => other !== main);
  return { main, others, summary: describeDecision(decision) };
}
function aboutNothing(why) {
  return { ...why, loop: null, checks: [] };
}
function several(decisions, summary2, otherwise = aboutNothing(verdict("pass-complete", "The pass is complete."))) {
  const main = decisions.find(isHandedOn) ?? decisions.find(isRed) ?? otherwise;
  return { main, others: decisions.filter((decision) => decision !== main), summary: summary2 };
}

// src/action/main.ts
async function run(name) {
  try {
    const mode = MODES.get(name);
    if (mode) return await mode();
    throw new InputError(`mode cannot be ${quote(name)}. Use ${[...MODES.keys()].join(", ")}.`);
  } catch (error2) {
    if (error2 instanceof ConfigError) error2.problems.forEach((one) => annotate("error", one));
    return single(aboutNothing(failure(error2)));
  }
}
maskSecretInputs();
await publish2(await run(input("mode") ?? "dispatch"));
