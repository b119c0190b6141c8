import * as z from 'zod'
import { parseDocument, type Document } from '../config/document.ts'
import type { ConfigFile } from '../config/file-text.ts'
import { ConfigError, didYouMean, type Problem } from '../config/problems.ts'
import { schemaAddress } from '../config/rule-schema.ts'
import { InputError } from '../core/errors.ts'
import { parseSwitch, urlProblem } from '../core/input.ts'
import type { Environment } from '../core/machine.ts'
import { matchesRepo, ownerOf, REPO_PATTERN, repoRegExp } from '../core/names.ts'
import { quote } from '../core/text.ts'
import { parseHostUrl } from '../core/token-exchange.ts'
import { graphqlUrlOf } from '../github/octokit.ts'

const OWN = ['LOOP_ROUTER_APP_ID', 'LOOP_ROUTER_APP_KEY', 'LOOP_ROUTER_WEBHOOK_SECRET'] as const
const METRICS_TOKEN = 'LOOP_ROUTER_METRICS_TOKEN'
/** Where the services are. Only the operator says that. */
const ADDRESSES = ['LINEAR_API_URL', 'CURSOR_API_URL']

const secretName = z.string().regex(/^[A-Za-z_]\w*$/)
/** Only capitals, since many keys would pass for a name, and a name that is not set is printed. */
const variable = z
  .string()
  .regex(/^[A-Z_][A-Z\d_]*$/, 'This must be the name of a variable in capitals, not its value')

const repoEntry = z.strictObject({
  secrets: z
    .record(secretName, variable)
    .optional()
    .describe("Each name that the repo may use, with the host's variable that holds its value."),
  reaches: z
    .array(z.string().regex(REPO_PATTERN))
    .optional()
    .describe(
      "Other repos, by name or pattern, that its worker's token may write to if its repo facts name them. Whoever can change its workflows can then write there.",
    ),
  workflows: z
    .boolean()
    .optional()
    .describe(
      "Its worker's token may change workflow files, as to port such a change. The App needs `workflows: write`.",
    ),
})

export const hostFile = z
  .strictObject({
    $schema: schemaAddress.optional(),
    url: z
      .string()
      .optional()
      .describe("The host's own address, as workers reach it. Without it, they get no token."),
    oidc_issuer: z
      .string()
      .refine((text) => !urlProblem(text), 'This must be an https address')
      .optional()
      .describe(
        "The issuer of jobs' OIDC tokens, if an enterprise has set its own. Default: that of `GITHUB_API_URL`.",
      ),
    repos: z
      .record(z.string().regex(REPO_PATTERN), repoEntry)
      .describe(
        'The repos that are served, by name or by a pattern such as `acme/*`. A repo gets the secrets of every entry that matches it. A repo that another works in must be served too, and have the same owner.',
      ),
    reconcile_minutes: z
      .int()
      .min(5)
      .max(1440)
      .optional()
      .describe(
        'The time between the rounds of `serve`, which also makes one at its start. On Cloudflare, the cron in wrangler.jsonc decides. Default: 60.',
      ),
    stop_seconds: z
      .int()
      .min(2)
      .max(25)
      .optional()
      .describe(
        'How long `serve` takes at most to end after SIGTERM. Keep it below the time after which it would be killed. Default: 20.',
      ),
    sweep_hour: z
      .int()
      .min(0)
      .max(23)
      .optional()
      .describe("The day's first pass from this hour on, in UTC, also sweeps. Default: 5."),
  })
  .meta({
    title: 'loop-router host',
    description: "The operator's file of `loop-router serve`. Restart the host after a change.",
  })

export interface HostSettings {
  appId: string
  privateKey: string
  webhookSecret: string
  paused: boolean
  apiUrl: string
  graphqlUrl: string
  url: string | undefined
  oidcIssuer: string
  reconcileMinutes: number
  sweepHour: number
  stopSeconds: number
  /** Empty if no metrics are served. */
  metricsToken: string
  /** Every value to keep out of logs. */
  secrets: string[]
  /** The names and patterns in the operator's file. */
  patterns: string[]
  serves: (repo: string) => boolean
  /** Whether some served repo may have the same owner. */
  servesOwnerOf: (repo: string) => boolean
  /** All the variables that a repo can see. */
  environmentOf: (repo: string) => Environment
  /** What the token of a repo's worker may do besides. */
  jobsOf: (repo: string) => { reaches: (other: string) => boolean; changesWorkflows: boolean }
}

/** Throws, and names everything that is missing. */
export function readSettings(env: Readonly<Environment>, file: ConfigFile): HostSettings {
  const { repos, url, oidc_issuer, ...times } = parseHostFile(file)
  const { reconcile_minutes = 60, sweep_hour = 5, stop_seconds = 20 } = times
  const value = (name: string) => (Object.hasOwn(env, name) && env[name]?.trim()) || ''
  const granted = Object.values(repos).flatMap(({ secrets = {} }) => Object.values(secrets))
  const own = granted.find((name) => [...OWN, METRICS_TOKEN].includes(name))
  if (own) throw new InputError(`${file.path} grants ${own}, which no repo may see. Remove that.`)
  const missing = [...new Set([...OWN, ...granted])].filter((name) => !value(name))
  if (missing.length > 0) {
    throw new InputError(
      `Not set: ${missing.join(', ')}. Set ${missing.length > 1 ? 'them' : 'it'}, and start again.`,
    )
  }
  const apiUrl = value('GITHUB_API_URL').replace(/\/+$/, '') || 'https://api.github.com'
  const problem = urlProblem(apiUrl)
  if (problem) {
    throw new InputError(
      `GITHUB_API_URL ${problem}. Write it like https://HOST/api/v3, or unset it.`,
    )
  }
  const metricsToken = value(METRICS_TOKEN)
  const isOwnToken = metricsToken !== value('LOOP_ROUTER_WEBHOOK_SECRET')
  if (metricsToken && !(isOwnToken && /^[\w.~+/-]{16,}=*$/.test(metricsToken))) {
    throw new InputError(
      `${METRICS_TOKEN} must be a secret of its own, of 16 or more letters and digits. Make one with \`openssl rand -hex 32\`.`,
    )
  }

  const patterns = Object.keys(repos)
  const entriesOf = (repo: string) =>
    Object.entries(repos).flatMap(([pattern, entry]) => (matchesRepo(pattern, repo) ? entry : []))
  const served = patterns.map(repoRegExp)
  const addresses = {
    ...Object.fromEntries(ADDRESSES.map((name) => [name, value(name)])),
    GITHUB_API_URL: apiUrl,
  }
  return {
    appId: value('LOOP_ROUTER_APP_ID'),
    // Many dashboards take a secret only on one line.
    privateKey: value('LOOP_ROUTER_APP_KEY').replaceAll('\\n', '\n'),
    webhookSecret: value('LOOP_ROUTER_WEBHOOK_SECRET'),
    paused: parseSwitch('LOOP_ROUTER_PAUSED', value('LOOP_ROUTER_PAUSED')),
    apiUrl,
    graphqlUrl: graphqlUrlOf(apiUrl),
    url: url === undefined ? undefined : parseHostUrl(`\`url\` in ${file.path}`, url),
    oidcIssuer: oidc_issuer?.replace(/\/+$/, '') ?? issuerOf(apiUrl),
    reconcileMinutes: reconcile_minutes,
    sweepHour: sweep_hour,
    stopSeconds: stop_seconds,
    metricsToken,
    secrets: [...OWN.slice(1), METRICS_TOKEN, ...granted].map(value).filter(Boolean),
    patterns,
    serves: (repo) => served.some((pattern) => pattern.test(repo)),
    servesOwnerOf: (repo) => patterns.some((one) => matchesRepo(ownerOf(one), ownerOf(repo))),
    jobsOf: (repo) => ({
      reaches: (other) =>
        entriesOf(repo).some(({ reaches = [] }) => reaches.some((one) => matchesRepo(one, other))),
      changesWorkflows: entriesOf(repo).some(({ workflows }) => workflows),
    }),
    environmentOf(repo) {
      const grants = entriesOf(repo).flatMap(({ secrets = {} }) => Object.entries(secrets))
      const values = grants.map(([name, source]) => [name, value(source)] as const)
      return { ...Object.fromEntries(values), ...addresses }
    },
  }
}

function issuerOf(apiUrl: string): string {
  const { hostname, origin } = new URL(apiUrl)
  if (hostname === 'api.github.com') return 'https://token.actions.githubusercontent.com'
  const isResident = /^api\.[^.]+\.ghe\.com$/.test(hostname)
  return isResident ? origin.replace('//api.', '//token.actions.') : `${origin}/_services/token`
}

function parseHostFile(file: ConfigFile): z.infer<typeof hostFile> {
  const document = parseDocument(file)
  if (document.problems.length > 0) throw new ConfigError(document.problems)
  const { data, error } = hostFile.safeParse(document.value)
  if (data && Object.keys(data.repos).length > 0) return data
  const issues = error?.issues ?? [{ code: 'custom', path: ['repos'], message: 'It names no repo' }]
  throw new ConfigError(issues.flatMap((issue) => problemsOf(document, issue)))
}

const EXAMPLE =
  'It should look like { "repos": { "acme/*": { "secrets": { "NAME_IN_THE_REPO": "HOST_VARIABLE" } } } }.'

function problemsOf(document: Document, issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.map(String)
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((path.length === 0 ? hostFile : repoEntry).shape)
    return issue.keys.map((key) =>
      document
        .at(...path, key)
        .problem(
          `Unknown key ${quote(key)}.`,
          `${didYouMean(key, known)}Known here: ${known.join(', ')}.`,
        ),
    )
  }
  const isRepoName = issue.code === 'invalid_key' && path.length === 2
  const fault = isRepoName ? 'This is neither `owner/name` nor `owner/pattern`' : issue.message
  const message = `${path.length > 0 ? quote(path.join('.')) : 'The file'}: ${fault}.`
  const fix = path.length === 0 || path[0] === 'repos' ? EXAMPLE : 'Correct it, or leave it out.'
  return [document.at(...path).problem(message, fix)]
}
