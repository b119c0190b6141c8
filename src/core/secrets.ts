import type { Environment } from './machine.ts'

const SECRET_NAME =
  /(?:^|[_-])(?:\w*(?:KEY|TOKEN|SECRET|PASSWORD)|PASS|PAT|AUTH|CREDENTIALS)(?:$|[_-])/i
/** These say where a secret is, or what it is called. */
const POINTER_NAME = /^GIT_CONFIG_KEY|[_-](?:FILE|PATH|DIR|SOCK|URL|ID|NAME|TYPE)$/i
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/
/** The key in an address, such as a webhook's last segment. */
const URL_KEY = /(?<=:\/\/\S*)[\w-]{20,}(?![\w.-])/g
/** A setting such as `10000`, or a test's `postgres`, would be found in every text. */
const ORDINARY = /^(?:.{0,7}|[a-z]{1,12})$/
/** A word in any case, a cloud's region, or a folder. */
const SETTING =
  /^(?:[A-Z]{1,12}|[A-Z][a-z]{1,11}|[a-z]{2,12}(?:-[a-z]+){1,2}-?\d|(?::?\/[a-z\d_.-]+)+)$/
/** The runner's own facts, such as the repo's name. Its token is known by its name. */
const PROVIDED_NAME =
  /^(?:GITHUB_(?:REPOSITORY|SHA|REF|ACTOR|RUN|WORKSPACE|SERVER|API)|RUNNER_|PATH$)/

/**
 * The secrets in an environment, in each form that output may give them. A variable holds one if its
 * name says so, or if it is `passed` to a program on purpose and holds more than a plain setting.
 */
export function secretsIn(env: Environment, passed: string[] = []): string[] {
  return Object.entries(env)
    .flatMap(([name, value = '']) => {
      const isSecret =
        (SECRET_NAME.test(name) && !POINTER_NAME.test(name)) ||
        (passed.includes(name) && !PROVIDED_NAME.test(name) && !SETTING.test(value.trim()))
      // Output is read a line at a time, and the first line of a PEM key is that of every other.
      const text = isSecret ? secretPart(value) : ''
      const lines = text.split('\n').map((line) => line.trim())
      return [
        ...lines.filter((line) => !line.startsWith('-----')),
        ...lines.flatMap((line) => line.match(URL_KEY) ?? []),
        URL_PASSWORD.exec(value)?.[1] ?? '',
      ]
    })
    .filter((secret) => !ORDINARY.test(secret))
    .flatMap(formsOf)
}

/** A key in JSON is one escaped line, and a program may print it unescaped. */
function secretPart(value: string): string {
  const key = /"private_key"\s*:\s*"(.*?)"/.exec(value)?.[1]?.replaceAll('\\n', '\n') ?? ''
  // A service account's other lines, such as its project's id, are in many a repo's own files.
  return key && /"type"\s*:\s*"service_account"/.test(value) ? key : `${value}\n${key}`
}

/** A secret as it is, in JSON, in a URL, and in base64. */
export function formsOf(secret: string): string[] {
  const encoded = ORDINARY.test(secret) ? [] : base64Forms(secret)
  return [
    ...new Set([
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret),
      ...encoded,
      ...encoded.map((form) => form.replaceAll('+', '-').replaceAll('/', '_')),
    ]),
  ]
}

/**
 * Base64 takes three bytes at a time, so a secret has three forms, by where in the text it starts.
 * Each is the run of characters that no byte beside the secret can change.
 */
function base64Forms(secret: string): string[] {
  const bytes = Array.from(new TextEncoder().encode(secret), (byte) => String.fromCharCode(byte))
  return [0, 1, 2].map((offset) =>
    btoa('\0'.repeat(offset) + bytes.join('')).slice(
      Math.ceil((offset * 4) / 3),
      Math.floor(((offset + bytes.length) * 4) / 3),
    ),
  )
}
