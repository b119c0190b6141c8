import fc from 'fast-check'
import { inputsIn, needOfPersonIn } from '../../src/sweep/text/inputs.ts'
import { readText } from '../../src/sweep/text/read.ts'
import { windowIn } from '../../src/sweep/text/timing.ts'

function dependencies(text) {
  const { names, unreadable } = readText(text, 'acme/app').dependencies
  return [names.join(' ').replaceAll('acme/app#', ''), ...unreadable]
}

describe('dependencies', () => {
  it.each([
    ['> **Depends on:** #12 (schema), #14 + #15', '12 14 15'],
    ['Blocked by #3, #4', '3 4'],
    ['Depends on #9', '9'],
    ['depends on #9 and #10.', '9 10'],
    ['⛔ __Blocked By__: #9 & #10', '9 10'],
    ['Depends-On: #9\r\nMore text\r\n', '9'],
    ['Depends\u00a0on:\u00a0#9', '9'],
    ['## Depends on\n\n- #1\n- #2 Add the table, and its index\n\n## Notes\n- #3', '1 2'],
    ['### Depends on\n- [ ] #1\n- [x] #2\n- [x] a sign-off', '1 2'],
    ['### Depends on\n\n#1, #2\n\n### Size\n\nSmall', '1 2'],
    ['## Dependencies\n\nThese must land first:\n\n1. #1\n2. #2\n\nSee #3 for why.', '1 2'],
    ['**Depends on:**\n- #1\n- #2\n\nOther:\n- #3', '1 2'],
    ['- Depends on:\n  - #1\n  - #2\n- Blocks:\n  - #3', '1 2'],
    ['Depends on:\n#1\n#2\nThe rest.', '1 2'],
    ['Depends on: #1,\n#2', '1 2'],
    ['- **Depends on:** #28   **Blocks:** #30', '28'],
    ['**Blocks:** #30 | **Depends on:** #28 | **Size:** S', '28'],
    ['Depends on #28, blocks #30', '28'],
    ['Depends on: #12 (landed as PR #80)', '12'],
    ['Depends on: #12 [see #80]', '12'],
    ['Depends on: #12 — the schema, with tests, #14 — the API', '12 14'],
    ['Depends on #12. See #80 for why.', '12'],
    ['Depends on: PR #40 merged', '40'],
    ['Depends on: `#12`', '12'],
    ['Depends on: #12 UTF-8 support', '12'],
    ['Depends on: acme/api#7', 'acme/api#7'],
    ['Depends on: https://github.com/acme/api/issues/7#issuecomment-1', 'acme/api#7'],
    ['Depends on: [the API](https://github.com/acme/api/pull/7)', 'acme/api#7'],
    ['Depends on: ENG-4, [OPS-5](https://linear.app/acme/issue/OPS-5/title)', 'ENG-4 OPS-5'],
    ['This depends on #9 landing first, so wait.', '9'],
    ['| Field | Value |\n|-|-|\n| Depends on | #9 |\n| Blocks | #10 |', '9'],
    ['| Size | Depends on |\n|-|-|\n| S | #9 |', '9'],
    ['<details><summary>More</summary>\nDepends on: #9\n</details>', '9'],
    ['Depends on: ~~#8~~ #9', '9'],
    ['## Dependencies\n- Depends on #1\n- Blocks #2\n- **Related:** #3', '1'],
    ['## Dependencies\n- Blocks:\n  - #2\n- Blocked by:\n  - #1', '1'],
    ['## Dependencies\n**Blocked by:**\n- #1\n\n**Blocks:**\n- #2', '1'],
    ['## Dependencies\n\n| Issue | Why |\n|-|-|\n| #1 | schema |\n| #2 | API |', '1 2'],
    ['## Depends on (merge first)\n- #1', '1'],
    ['## Dependencies & blockers\n- #1', '1'],
    ['## Prerequisites\n- #1\n- Node 20', '1'],
    ['This depends on the following issues:\n\n- #1\n- #2', '1 2'],
    ['This issue is blocked by:\n- #1', '1'],
    ['**Depends on:**\n\n<!-- list -->\n\n- #1', '1'],
    ['This depends on the schema work in #12.', '12'],
    ['Blocked until #12 is merged', '12'],
    ['Depends on #12/#13', '12 13'],
    ['Depends on: [#12], [#13]', '12 13'],
    ['Depends on #12 for the schema, see #80', '12'],
    ['## Depends on\n- #12 — landed as #80', '12'],
    ['Depends on: #12 | Milestone: v1, v2', '12'],
  ])('%j names %s', (text, names) => {
    expect(dependencies(text)).toEqual([names])
  })

  it.each([
    'Depends on: none',
    'Depends on: Nothing.',
    'Depends on: n/a',
    'Depends on: -',
    'Depends on: none (was #4)',
    'Depends on: none — this can start now',
    '### Depends on\n\n_No response_',
    '```\nDepends on: #1\n```',
    '    Depends on: #1',
    'Write `Depends on: #1` in the body.',
    '<!-- Depends on: #1 -->',
    '<!--\n\nDepends on: #1\n\n-->',
    'Text <!-- Depends on: #1 --> text',
    'The speed depends on the cache',
    'The speed\ndepends on the cache',
    'This is not blocked by #4, and no longer depends on #5.',
    'It requires UTF-8.',
    'Update the dependencies',
    '## Dependencies\n- **Blocked by:** none\n- **Blocks:** #13',
    '## Dependencies\n\nNo new dependencies.',
    'Blockers: none at this time',
    'Depends on how it is configured.',
    'It depends on:\n- the cache\n- the disk',
    'The hash depends on SHA-256.',
    '#13 depends on #12',
    '**Depends on:**\n\n**Size:** S',
  ])('%j names none', (text) => {
    expect(dependencies(text)).toEqual([''])
  })

  it.each([
    ['Depends on: phase 2', ['', 'phase 2']],
    ['Depends on: #5; the billing rewrite', ['5', 'the billing rewrite']],
    ['Depends on #5 and the billing rewrite', ['5', 'the billing rewrite']],
    ['Blocked by legal', ['', 'legal']],
    ['Depends on: 12', ['', '12']],
    ['Depends on: (#12)', ['', '(#12)']],
    ['Depends on: #12-#15', ['', '#12-#15']],
    ['## Depends on\n- #5\n- the billing rewrite', ['5', 'the billing rewrite']],
    ['Depends on:\n\nthe billing rewrite', ['', 'the billing rewrite']],
    ['Blocked by: no access to staging', ['', 'no access to staging']],
    ['Depends on: nothing but the rewrite', ['', 'nothing but the rewrite']],
    ['depends_on: [12, 13]', ['', '[12, 13]']],
    ['## Dependencies\n- Fixes to the importer', ['', 'Fixes to the importer']],
    [`${'> '.repeat(200)}Depends on #1`, ['', expect.stringContaining('nested')]],
  ])('%j is unreadable', (text, expected) => {
    expect(dependencies(text)).toEqual(expected)
  })

  it('finds a line of its own whatever paragraphs stand around it', () => {
    const words = fc.stringMatching(/^[A-Za-z ,.*_#()]{0,60}$/)
    const property = fc.property(
      words,
      words,
      fc.integer({ min: 1, max: 9999 }),
      (before, after, n) => {
        const { names } = readText(`${before}\n\nDepends on: #${n}\n\n${after}`, 'a/b').dependencies
        expect(names).toContain(`a/b#${n}`)
      },
    )
    fc.assert(property, { seed: 1 })
  })
})

describe('a time window, filed on Tuesday at 09:00 and swept on Wednesday at 09:00', () => {
  const filing = {
    createdAt: Date.parse('2026-01-06T09:00Z'),
    now: Date.parse('2026-01-07T09:00Z'),
    timeZone: 'UTC',
  }

  it.each([
    ['hold the room at 20:00 today', true],
    ['Please send the notes tonight.', true],
    ['We need this by 5pm.', true],
    ['Needed by end of day today', true],
    ['Call them within 2 hours', true],
    ['Deadline: 2026-01-06', true],
    ['Hold the room\nat 20:00 today', true],
    ['Email the client by EOD', true],
    ['Due date: 2026-01-06', true],
    ['Buy the tickets before 5pm today', true],
    ['book it for Thursday', false],
    ['Book it for tomorrow', false],
    ['Send the draft today. Publish it by Friday.', false],
    ['Ship it this week', false],
    ['It crashed yesterday at 20:00', undefined],
    ['It crashed at 20:00', undefined],
    ['It worked until Monday', undefined],
    ['today the importer skips blank rows', undefined],
    ['Send the report every day at 20:00', undefined],
    ['Deploy after 20:00 today', undefined],
    ['Order the rows by date now', undefined],
    ['Hold the lock for 2 hours', undefined],
    ['Sort by version 1.2', undefined],
    ['Deploy fails today', undefined],
    ['Order history shows 12:30 instead of 00:30', undefined],
    ['Schedule the backup at 10:00', undefined],
    ['Call the API within 5 seconds', undefined],
    ['Add a "due today" filter', undefined],
    ['Highlight tasks due today', undefined],
    ['Filter by today', undefined],
    ['Until today the importer skipped rows', undefined],
    ["Send today's numbers", undefined],
    ['Join it at 2 levels', undefined],
    ['Due: 1/6/2026', undefined],
  ])('%j has passed: %s', (text, hasPassed) => {
    expect(windowIn(text, filing)?.hasPassed).toBe(hasPassed)
  })

  it.each([
    ['hold the room at 20:00 today', 'America/Los_Angeles', '2026-01-07T03:30Z', false],
    ['hold the room at 20:00 today', 'America/Los_Angeles', '2026-01-07T04:30Z', true],
    ['hold the room at 20:00 today', 'Asia/Tokyo', '2026-01-06T11:30Z', true],
    ['hold the room at 20:00 UTC today', 'Asia/Tokyo', '2026-01-06T11:30Z', false],
    ['book it for July 1 at 12:00', 'Europe/Berlin', '2026-07-01T10:30Z', true],
  ])('%j in %s at %s has passed: %s', (text, timeZone, now, hasPassed) => {
    expect(windowIn(text, { ...filing, timeZone, now: Date.parse(now) })?.hasPassed).toBe(hasPassed)
  })
})

describe('inputs', () => {
  it.each([
    ['Export Figma node 123:456', 'figma?'],
    ['Export node-id=12-34 from https://www.figma.com/design/abc', 'figma'],
    ['Match the new comps', 'attachment?'],
    ['Match the comps <img src="https://github.com/user-attachments/assets/1">', 'attachment'],
    ["Audit the client's site", 'web?'],
    ['Audit their site, example.com', 'web'],
    ['Fix the typo in the billing repo', 'repo'],
    ['Export it using the Stripe API key', 'credential'],
    ['Write something nice. See https://github.com/acme/app/issues/3', ''],
    ['Create the mockups for checkout', ''],
    ['Users sign in with their password', ''],
    ['Audit their site, example.de', 'web'],
  ])('%j has %j', (markdown, expected) => {
    const { prose, addresses } = readText(markdown)
    const kinds = inputsIn(prose, addresses).map(
      ({ kind, isLocated }) => kind + (isLocated ? '' : '?'),
    )

    expect(kinds.join()).toBe(expected)
  })

  it.each([
    ['Try it on a real iPhone', true],
    ['Make the errors human-readable', false],
  ])('%j needs a person: %s', (text, expected) => {
    expect(needOfPersonIn(text) !== undefined).toBe(expected)
  })
})
