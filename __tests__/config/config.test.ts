import fc from 'fast-check'
import { MAX_CONFIG_BYTES } from '../../src/config/file-text.ts'
import { formatProblem } from '../../src/config/problems.ts'
import { configOf, problemsOf, rule } from './files.ts'

const withRule = (changes) => ({ routes: [rule(changes)] })
const withRunner = (agent) => ({ runners: { agent } })
const rules = (config) => [...config.table.values()]
const messages = (overlay, facts) => problemsOf(overlay, facts).map(formatProblem)
const CLEAN = JSON.stringify({ version: 2, ...withRule() }, null, 2)
const VOCABULARY = 'issues.labeled, issues.opened, pull_request.labeled, pull_request.opened'

describe('an overlay as people save it', () => {
  it.each([
    ['a byte order mark', `\uFEFF${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['comments', `// ours\n${CLEAN.replace('[', '[ /* one */')}`],
    ['trailing commas', CLEAN.replace('-loop"', '-loop",').replace(']', ',],')],
    ['a $schema key', { $schema: './schema.json', ...withRule() }],
    ['no version', withRule()],
    ['spaces around a label', withRule({ label: ' needs-ai ' })],
  ])('reads the same with %s', (_name, overlay) => {
    expect(rules(configOf(overlay))).toEqual(rules(configOf(CLEAN)))
    expect(rules(configOf(overlay))).toContainEqual(rule({ layer: 'overlay' }))
  })

  it('may hold 10,000 rules', () => {
    const routes = Array.from({ length: 10_000 }, (_, n) => rule({ label: `label-${n}` }))
    expect(configOf(JSON.stringify({ routes })).table.size).toBe(10_005)
  })
})

describe('a bad overlay', () => {
  it.each([
    ['rules for routes', { rules: [] }, 2, 'nearest valid key is "routes"'],
    ['lop for loop', withRule({ loop: undefined, lop: 'a' }), 6, 'nearest valid key is "loop"'],
    ['enabled', withRule({ enabled: false }), 7, 'give it "loop": null. The nearest valid key'],
    ['a model at the top', { model: 'sonnet' }, 2, 'It belongs to a loop'],
    ['a timeout at the top', { timeout_minutes: 5 }, 2, 'It belongs to a command runner'],
    ['a rule condition', withRule({ require_pr_label: 'a' }), 7, 'Rules have no conditions'],
    ['a deferral that no gate makes', withRule({ defer_while_open_to: 'a' }), 3, 'would not wait'],
    ['__proto__', '{"__proto__": {"routes": []}}', 1, 'unknown key, "__proto__"'],
    ['a key twice', '{"routes": [],\n"routes": []}', 2, 'also at line 1, column 2'],
    ['a rule twice', { routes: [rule(), rule({ label: 'Needs-AI ' })] }, 8, 'also at line 3'],
    ['another version', { version: 3 }, 2, 'version cannot be 3. Write 2.'],
    ['a version in quotes', { version: '2' }, 2, 'version cannot be "2". Write 2.'],
    ['loop false', withRule({ loop: false }), 6, 'write null to disable'],
    ['an empty loop', withRule({ loop: '' }), 6, 'starts with a letter'],
    ['loop none', withRule({ loop: 'none' }), 6, 'is not "none"'],
    ['a loop with a space', withRule({ loop: 'my loop' }), 6, 'cannot be "my loop"'],
    ['no loop', withRule({ loop: undefined }), 3, 'routes[0] has no "loop"'],
    ['a list of labels', withRule({ label: ['a'] }), 5, 'label cannot be a list'],
    ['a list of events', withRule({ event: ['issues.labeled'] }), 4, VOCABULARY],
    ['labelled', withRule({ event: 'pull_request.labelled' }), 4, 'mean pull_request.labeled?'],
    ['check_suite', withRule({ event: 'check_suite.completed' }), 4, VOCABULARY],
    ['opened with a label', withRule({ event: 'issues.opened' }), 3, 'could never match'],
    ['labeled with no label', withRule({ label: undefined }), 3, 'could never match'],
    ['labeled with a blank label', withRule({ label: ' ' }), 3, 'could never match'],
    ['null for no base rule', withRule({ label: 'ops/port', loop: null }), 3, 'disables nothing'],
    ['an undefined runner', { loops: { a: { runner: 'rutine' } } }, 4, 'Did you mean routine?'],
    ['an inherited runner', { loops: { a: { runner: 'constructor' } } }, 4, 'is not defined'],
    ['a reserved runner', { runners: { builtin: { type: 'step' } } }, 3, 'is reserved'],
    ['a bad loop name', { loops: { 'My/Loop': {} } }, 3, '"My/Loop" is not a valid name in loops'],
    ['a runner with no type', withRunner({}), 3, 'has no "type". Use one of: step, routine'],
    ['a misspelt type', withRunner({ type: 'workflw' }), 4, 'Did you mean workflow?'],
    ["another type's key", withRunner({ type: 'step', argv: [] }), 5, 'unknown key, "argv"'],
    ['an empty argv', withRunner({ type: 'command', argv: [] }), 5, 'argv cannot be empty'],
    ['a limit of 0', { limits: { fires_per_hour: 0 } }, 3, 'must be >= 1, but is 0'],
    ['a list for the file', '[]', 1, 'The file cannot be a list'],
    ['null for the file', 'null', 1, 'The file cannot be null'],
    ['an empty file', ' \n', 1, 'The file is empty'],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), 1, 'UTF-16'],
    ['UTF-16BE', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(), 1, 'UTF-16'],
    ['Latin-1', Buffer.from(CLEAN.replace('needs', 'café'), 'latin1'), 1, 'not UTF-8'],
    ['a code fence', `Here:\n\`\`\`json\n${CLEAN}\n\`\`\``, 2, 'Markdown code fence'],
    ['a merge conflict', '{\n<<<<<<< HEAD\n}', 2, 'merge conflict'],
    ['curly quotes', '{\n“version”: 2}', 2, 'curly quotes'],
    ['a no-break space', '{\n\u00A0"version": 2}', 2, 'no-break space'],
    ['a missing comma', '{"version": 2\n"routes": []}', 2, 'Put a comma'],
    ['a cut', '{\n"routes": [', 2, 'ends before'],
    ['over 1 MiB', `{}${' '.repeat(MAX_CONFIG_BYTES)}`, 1, 'limit of 1 MiB'],
    ['33 levels', `${'['.repeat(33)}${']'.repeat(33)}`, 1, 'limit of 32'],
    ['endless nesting', '{"a":['.repeat(100_000), 1, 'limit of 32'],
  ])('is one error for %s', (_name, overlay, line, text) => {
    expect(problemsOf(overlay)).toMatchObject([{ file: 'overlay.json', line }])
    expect(messages(overlay)[0]).toContain(text)
  })

  it("names a lane's runner that is not defined", () => {
    const lanes = { docs: { runner: 'rutine' } }
    const sweep = { tracker: 'github', strategy: 'fleet', people: { owner: 'a' }, lanes }
    expect(messages({ sweep })).toEqual([
      expect.stringMatching(/docs names the runner "rutine".*Did you mean routine\?/),
    ])
  })

  it('has every error reported at once, with those of the facts', () => {
    const overlay = {
      version: 3,
      routes: [rule({ loop: false }), rule({ label: '' })],
      loops: { a: { runner: 'missing' } },
    }
    const places = problemsOf(overlay, '{"topolgy": {}}').map(({ file, line }) => `${file}:${line}`)
    expect(places).toEqual([...[2, 7, 9, 17].map((n) => `overlay.json:${n}`), 'facts.json:1'])
  })

  it('is accepted or explained, whatever is done to it', () => {
    const damage = fc.tuple(fc.nat(CLEAN.length), fc.nat(20), fc.oneof(fc.json(), fc.string()))
    fc.assert(
      fc.property(damage, ([at, cut, insert]) => {
        const text = CLEAN.slice(0, at) + insert + CLEAN.slice(at + cut)
        const problems = problemsOf(text)
        expect(problems.length > 0 || configOf(text).table.size >= 5).toBe(true)
        for (const { line, fix } of problems) {
          expect(line).toBeLessThanOrEqual(text.split('\n').length)
          expect(fix).not.toBe('')
        }
      }),
      { seed: 1, numRuns: 300 },
    )
  })

  it('cannot put a command in a log', () => {
    const [message] = messages({ 'a\n::error::b ##[add-mask]c': 1 })
    expect(message).toContain('unknown key')
    expect(message).not.toMatch(/\n|::|##\[/)
  })
})

describe('warnings', () => {
  it.each([
    [
      'a near miss of a loop',
      withRule({ loop: 'ops-merg-loop' }),
      ['Did you mean ops-merge-loop?'],
    ],
    ['settings of no loop', { loops: { 'ops-merg-loop': {} } }, ['Did you mean ops-merge-loop?']],
    ['a loop of your own', { ...withRule({ loop: 'ops-triage-loop' }) }, []],
    ['settings of your loop', { ...withRule({ loop: 'mine' }), loops: { mine: {} } }, []],
  ])('for %s', (_name, overlay, fixes) => {
    const found = configOf(overlay).warnings.map(({ fix }) => fix)
    expect(found).toEqual(fixes.map((fix) => expect.stringContaining(fix)))
  })
})

describe('repo facts', () => {
  const lines = { live: ['v16', 'v17'], primary: 'v17', port_order: 'upward' }
  const renamed = { labels: { ready: 'needs-ai' } }
  const oldNameOff = rule({ label: 'ops/ready-for-ai', loop: null })

  it('are empty when absent, with the default labels', () => {
    const { facts, overlay, labels } = configOf()
    expect([facts, overlay]).toEqual([{}, {}])
    expect(labels).toMatchObject({ land: 'ops/auto-merge', done: 'ops/generated-by-ai' })
  })

  it.each(['ready', 'release', 'land', 'rework', 'port'])('rename the %s rule', (purpose) => {
    const original = rules(configOf()).find(({ label }) => label === configOf().labels[purpose])
    const config = configOf(undefined, { labels: { [purpose]: 'ours' } })
    expect(rules(config)).toContainEqual({ ...original, label: 'ours', layer: 'facts' })
    expect(config.table.size).toBe(5)
  })

  it('may hold every key of umbraco-ai-ops', () => {
    const facts = {
      version: 1,
      topology: { code: 'a/Shop.Web', issues: 'a/b', releases: 'a/c', learnings: 'a/.github' },
      lines,
      labels: { authored: 'a', proto_learning: 'b', triaged: 'c', loop_improvement: 'd' },
    }
    const port = { event: 'pull_request.labeled', label: 'backport', loop: 'ops-port-loop' }
    const overlay = { routes: [{ ...port, defer_while_open_to: 'ops/auto-merge' }] }
    expect(configOf(overlay, facts).facts).toEqual(facts)
  })

  it('allow a rename that the overlay repeats', () => {
    expect(problemsOf({ routes: [rule(), oldNameOff] }, renamed)).toEqual([])
  })

  it('refuse to disable the old name while the new one is on', () => {
    expect(messages({ routes: [oldNameOff] }, renamed)).toEqual([
      expect.stringContaining('issues.labeled with "needs-ai"'),
    ])
  })

  it.each([
    ['broken JSON', '{ nope', 'not valid'],
    ['a code repo with no owner', { topology: { code: 'shop' } }, 'owner/name'],
    ['a URL', { topology: { code: 'https://github.com/a/b' } }, 'owner/name'],
    ['a clone path', { topology: { code: 'a/b.git' } }, 'owner/name'],
    ['a primary that is not live', { lines: { ...lines, primary: 'v9' } }, 'not in lines.live'],
    ['a line twice', { lines: { ...lines, live: ['v17', 'v17'] } }, 'holds "v17" twice'],
    ['a blank label', { labels: { ready: ' ' } }, 'labels.ready cannot be " "'],
    ['one label for two loops', { labels: { port: 'OPS/auto-merge' } }, 'would start both'],
  ])('are an error with %s', (_name, facts, text) => {
    expect(messages(undefined, facts)).toEqual([expect.stringContaining(text)])
  })
})
