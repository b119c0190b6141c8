import { html } from 'hono/html'
import { isBusy, type Figures, type Group, type Report } from '../report/schema.ts'
import { countText, COUNTS, FIGURES, timesText, type FigureWording } from '../report/wording.ts'
import { counted, folded, sentence, table, text, type Content, type Markup } from './markup.ts'

const HEADLINES = ['merged', 'mergedShare', 'usd', 'usdPerMerged'] as const

const PANELS = {
  Results: COUNTS,
  'Time and effort': [
    { ...FIGURES.medianToPull, name: 'To pull request, median' },
    { ...FIGURES.slowestToPull, name: 'To pull request, slowest tenth' },
    { ...FIGURES.medianToMerge, name: 'To merge, median' },
    { ...FIGURES.slowestToMerge, name: 'To merge, slowest tenth' },
    { ...FIGURES.unrevisedShare, name: 'Merged with no revision' },
    FIGURES.touchesPerMerged,
  ],
  Cost: [
    FIGURES.usd,
    FIGURES.usdPerMerged,
    FIGURES.usdNeverMerged,
    FIGURES.runs,
    FIGURES.runsOfUnknownCost,
  ],
}

const COMPARED = [
  FIGURES.requests,
  FIGURES.merged,
  FIGURES.rejected,
  FIGURES.mergedShare,
  FIGURES.usd,
  FIGURES.usdPerMerged,
  FIGURES.usdNeverMerged,
  FIGURES.runsOfUnknownCost,
  FIGURES.unrevisedShare,
  FIGURES.touchesPerMerged,
  FIGURES.medianToPull,
  FIGURES.slowestToPull,
  FIGURES.medianToMerge,
  FIGURES.slowestToMerge,
]

export function headlines({ totals, previous }: Report): Markup {
  const cards = HEADLINES.map((key) => {
    const figure = FIGURES[key]
    const isPartial = key.startsWith('usd') && totals.usd !== null && totals.runsOfUnknownCost > 0
    return html`<div class="card">
      <dt>${key === 'mergedShare' ? figure.short : figure.name}</dt>
      <dd class="big">${figure.text(totals)}</dd>
      ${previous && html`<dd>${change(key, totals, previous)}</dd>`}
      ${isPartial && html`<dd>Without ${counted(totals.runsOfUnknownCost, 'run')} of unknown cost</dd>`}
    </div>`
  })
  const panels = Object.entries(PANELS).map(([name, figures]) => {
    const column = (head: string, of: Figures) => ({
      head,
      cell: (figure: FigureWording) => figure.text(of),
    })
    const columns = [
      { head: name, cell: (figure: FigureWording) => figure.name },
      column('Now', totals),
      ...(previous ? [column('Before', previous)] : []),
    ]
    return html`<div class="card">${table(name, columns, figures)}</div>`
  })
  return html`<dl class="headlines">${cards}</dl>
    <div class="panels">${panels}</div>`
}

function change(key: (typeof HEADLINES)[number], totals: Figures, previous: Figures): Content {
  const [now, before] = [totals[key], previous[key]]
  const was = FIGURES[key].text(previous)
  if (before === null) return 'No figure before'
  if (now === null) return `${was} before`
  if (was === FIGURES[key].text(totals)) return 'The same as before'
  const [arrow, way] = now > before ? ['↑', 'Up'] : ['↓', 'Down']
  return html`<b aria-hidden="true">${arrow}</b> ${way} from ${was}`
}

export function groupTable(noun: string, groups: Group[]): Markup {
  const idle = groups.filter((group) => !isBusy(group)).map(({ name }) => name)
  const busy = groups.filter(isBusy).toSorted((a, b) => b.totals.requests - a.totals.requests)
  const hasUnknown = busy.some(
    ({ totals, previous }) => totals.runsOfUnknownCost || previous?.runsOfUnknownCost,
  )
  const name = ({ name, previous }: Group) => [
    text(name),
    previous && html`<small aria-hidden="true">Period before</small>`,
  ]
  const columns = [
    { head: 'Name', cell: name },
    ...COMPARED.filter((figure) => hasUnknown || figure !== FIGURES.runsOfUnknownCost).map(
      (figure) => ({
        head: figure.short,
        spoken: figure.name,
        cell: ({ totals, previous }: Group) => [
          figure.text(totals),
          previous &&
            html`<small><span class="unseen">, before: </span>${figure.text(previous)}</small>`,
        ],
      }),
    ),
  ]
  return html`<div class="card groups">
    <h3>By ${noun}</h3>
    ${folded(busy, 10, (part) => table(`Figures by ${noun}`, columns, part))}
    ${
      idle.length > 0 &&
      html`<details class="rest">
        <summary>${counted(idle.length, noun)} with no request</summary>
        <p>${text(idle.join(', '))}</p>
      </details>`
    }
  </div>`
}

export function reasonTable({ totals, previous }: Report): Markup {
  type Reason = Figures['reasons'][number]
  const most = Math.max(...totals.reasons.map(({ times }) => times))
  const words = (row: Reason) =>
    html`${sentence(row.text)}
      <svg class="bar" aria-hidden="true">
        <rect width="${Math.ceil((100 * row.times) / most)}%" height="6" rx="3" />
      </svg>`
  const columns = [
    { head: 'Reason', cell: words },
    { head: 'Times', cell: ({ times }: Reason) => countText(times) },
    ...(previous
      ? [{ head: 'Before', cell: ({ reason }: Reason) => timesText(previous, reason) }]
      : []),
  ]
  return html`<div class="card reasons">
    ${folded(totals.reasons, 6, (part) => table('Reasons for needing a person', columns, part))}
  </div>`
}
