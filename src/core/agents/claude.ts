import { addCosts, type Cost } from '../cost.ts'
import { keysAt, listAt, stringAt, valueAt } from '../json.ts'
import { reported, tokensOf, type AgentCli, type AgentOutput } from './agent-cli.ts'
import { failureOfStatus, type Failure } from './failures.ts'

const PACKAGE = '@anthropic-ai/claude-code'

/** Holds a service account's key for Vertex, as JSON. */
export const GOOGLE_KEY = 'GOOGLE_CREDENTIALS'

export const claude: AgentCli = {
  program: 'claude',
  // npm 12 skips the script that fetches the program, and still exits with 0.
  install: [`--allow-scripts=${PACKAGE}`, `${PACKAGE}@2.1.358`],
  secret: 'ANTHROPIC_API_KEY',
  variable: 'ANTHROPIC_API_KEY',
  otherKeys: [
    'CLAUDE_CODE_OAUTH_TOKEN',
    'ANTHROPIC_AUTH_TOKEN',
    'AWS_BEARER_TOKEN_BEDROCK',
    GOOGLE_KEY,
  ],
  editing: ['-p', '--output-format', 'json', '--allowedTools', 'Read,Edit,Write,Bash'],
  judging: {
    argv: ['-p', '--output-format', 'json', '--tools', '', '--strict-mcp-config'],
    model: 'haiku',
    hasNoTools,
  },
  reportsDollars: true,
  // Without these it runs the folder's hooks and MCP servers, and sends its key where they say.
  distrustFlags: [['--setting-sources', 'user'], ['--strict-mcp-config']],
  // After its last message it would wait for each command that it left in the background.
  env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1' },
  // On SIGTERM it prints no cost.
  stopSignal: 'SIGINT',
  readEvent,
}

/** The last `--tools` counts, and an MCP server's tools come on top. */
function hasNoTools(argv: string[]): boolean {
  const words = argv.flatMap((word) => word.split(/(?<=^--[\w-]+)=/))
  const at = words.lastIndexOf('--tools')
  const [tools, next = '-'] = words.slice(at + 1)
  return at >= 0 && tools === '' && next.startsWith('-') && !words.includes('--mcp-config')
}

function readEvent(output: AgentOutput | undefined, event: unknown): AgentOutput | undefined {
  if (!stringAt(event, 'session_id') && valueAt(event, 'total_cost_usd') === undefined) {
    return output
  }
  switch (stringAt(event, 'type')) {
    case 'system':
      return output ?? {}
    case 'assistant': {
      const blocks = listAt(event, 'message', 'content')
      const message = blocks.flatMap((block) => stringAt(block, 'text') ?? []).join('\n')
      const isSubagent = stringAt(event, 'parent_tool_use_id') !== undefined
      return message === '' || isSubagent ? { ...output } : { ...output, message }
    }
    case 'result':
      return readResult(output, event)
    default:
      return output
  }
}

function readResult(output: AgentOutput | undefined, event: unknown): AgentOutput {
  // The cost is a running total, so the last one stands for all.
  const cost = costOf(event) ?? output?.cost
  const [result, subtype = 'success'] = [stringAt(event, 'result'), stringAt(event, 'subtype')]
  if (subtype === 'success' && valueAt(event, 'is_error') !== true) {
    return { message: result ?? output?.message, cost }
  }
  const errors = listAt(event, 'errors').filter((one) => typeof one === 'string')
  const error = result ?? (errors.join('\n') || (subtype === 'success' ? 'error' : subtype))
  // A failed API call comes as a message of its own too.
  const message = output?.message === error ? undefined : output?.message
  return { message, error, failure: failureOf(event, error), cost }
}

/** By `subtype` or `api_error`. */
const NAMED_FAILURES = new Map<string | undefined, Failure>([
  ['error_max_turns', 'turn-limit'],
  ['error_max_budget_usd', 'budget-limit'],
  ['no_credential', 'bad-key'],
  ['usage_limit_reached', 'usage-limit'],
])

function failureOf(event: unknown, error: string): Failure | undefined {
  // Its status is 400, as for any other bad request.
  if (/^credit balance is too low/i.test(error)) return 'no-credit'
  return (
    NAMED_FAILURES.get(stringAt(event, 'subtype')) ??
    NAMED_FAILURES.get(stringAt(event, 'api_error')) ??
    failureOfStatus(Number(valueAt(event, 'api_error_status')))
  )
}

const INPUT = ['input_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens']
const MODEL_INPUT = ['inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens']

/** `usage` leaves out the subagents' tokens, and `modelUsage` has them. */
function costOf(event: unknown): Cost | undefined {
  const models = keysAt(event, 'modelUsage').map((name) => valueAt(event, 'modelUsage', name))
  return addCosts([
    reported('usd', valueAt(event, 'total_cost_usd')),
    addCosts(models.map((model) => tokensOf(model, MODEL_INPUT, 'outputTokens'))) ??
      tokensOf(valueAt(event, 'usage'), INPUT, 'output_tokens'),
  ])
}
