// This folder holds a large chart library. Only a dynamic import may reach it.
import { html, raw } from 'hono/html'
import { withoutControls } from '../../core/text.ts'
import { hasWork, isBusy, type Report } from '../report/schema.ts'
import { countText, FIGURES, periodText, usdText } from '../report/wording.ts'
import { groupTable, headlines, reasonTable } from './figures.ts'
import { needList, requestTable, unreadableList } from './lists.ts'
import { counted, day, sentence, type Content, type Markup } from './markup.ts'
import { STYLE } from './style.ts'
import { weekCharts } from './weeks.ts'

interface Section {
  id: string
  title: string
  hint: string
  body: Content
}

/** More would make the file too large to mail. */
const MAX_ROWS = 500

/** The report as one file of HTML, which loads nothing and runs nothing. */
export async function renderPage(report: Report): Promise<string> {
  const { period, byRepo, unreadable } = report
  const scope = scopeOf(report)
  const dates = `${day(period.from, 'numeric')} to ${day(period.to, 'numeric')}`
  const policy = `default-src 'none'; style-src 'sha256-${await sha256(STYLE)}'; base-uri 'none'; form-action 'none'`
  // Of no repo, a figure of 0 and "nothing needs a person" would both be untrue.
  const sections = byRepo.length + report.needs.length > 0 ? sectionsOf(report) : []
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta http-equiv="x-dns-prefetch-control" content="off" />
        <meta name="referrer" content="no-referrer" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Agent work in ${scope}, ${dates}</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <header>
          <p class="dates">${dates}</p>
          <h1>Agent work in ${scope}</h1>
          <p class="summary">${byRepo.length > 0 ? summaryOf(report) : 'No repo could be read.'}</p>
          ${
            sections.length > 2 &&
            html`<nav aria-label="Sections">
              ${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
            </nav>`
          }
        </header>
        <main>
          ${
            unreadable.length > 0 &&
            html`<section class="warning" aria-labelledby="unreadable">
              <h2 id="unreadable">
                In no figure: ${counted(unreadable.length, 'repo')} that could not be read
              </h2>
              ${unreadableList(report)}
            </section>`
          }
          ${sections.map(section)}
        </main>
        <footer>
          <p>
            Made by <code>loop-router report</code> for ${periodText(period)}. Times count from the
            label. Costs are what the agents reported. A touch is a person's label, answer or
            review.
          </p>
        </footer>
      </body>
    </html>`
  return `${page.toString()}\n`
}

function scopeOf({ byRepo, unreadable }: Report): string {
  const all = counted(byRepo.length + unreadable.length, 'repo')
  if (unreadable.length > 0) return `${countText(byRepo.length)} of ${all}`
  const names = byRepo.map(({ name }) => withoutControls(name))
  return names.length === 1 || names.length === 2 ? names.join(' and ') : all
}

function summaryOf({ totals, needs }: Report): string {
  const { merged, usd, runs, runsOfUnknownCost } = totals
  const waiting =
    needs.length > 0 &&
    `${countText(needs.length)} ${needs.length === 1 ? 'thing needs' : 'things need'} a person.`
  const atLeast = runsOfUnknownCost > 0 ? 'at least ' : ''
  const each = merged > 0 ? `, or ${FIGURES.usdPerMerged.text(totals)} for each merged` : ''
  const sentences = [
    hasWork(totals)
      ? `${merged > 0 ? counted(merged, 'pull request') : 'No pull request'} merged.`
      : 'There was no request in this period.',
    runs > 0 &&
      (usd === null ? 'The cost is unknown.' : `The work cost ${atLeast}${usdText(usd)}${each}.`),
    waiting,
  ]
  return sentences.filter(Boolean).join(' ')
}

/** A section with nothing to show is left out, but for the one whose being empty is news. */
function sectionsOf(report: Report): Section[] {
  const { totals, previous, previousPeriod, weeks, needs, notes, unreadable } = report
  const requests = report.requests.slice(0, MAX_ROWS)
  const isActive = isBusy(report)
  const where = unreadable.length > 0 ? ' in the repos that were read' : ''
  const groups = { repo: report.byRepo, loop: report.byLoop, model: report.byModel }
  const sections: (Section | false)[] = [
    {
      id: 'needs',
      title: 'Needs a person',
      hint: needs.length > 1 ? 'Longest wait first.' : '',
      body:
        needs.length > 0
          ? needList(report)
          : html`<p class="card empty">Nothing needs a person${where}.</p>`,
    },
    isActive && {
      id: 'figures',
      title: 'This period',
      hint: previous
        ? `Beside the one before, ${day(previousPeriod.from)} to ${day(previousPeriod.to)}.`
        : 'There is no whole period before it to compare with.',
      body: headlines(report),
    },
    notes.length > 0 && {
      id: 'notes',
      title: 'What is left out',
      hint: '',
      body: html`<ul class="notes">
        ${notes.map((note) => html`<li>${sentence(note)}</li>`)}
      </ul>`,
    },
    weeks.some((week) => hasWork(week.totals)) && {
      id: 'weeks',
      title: 'Week by week',
      hint: 'Each bar is the seven days up to its date.',
      body: weekCharts(weeks),
    },
    isActive && {
      id: 'groups',
      title: 'Repos, loops and models',
      hint: 'Times are medians from the label, each followed by its slowest tenth.',
      body: Object.entries(groups).map(([noun, all]) => all.length > 0 && groupTable(noun, all)),
    },
    totals.reasons.length > 0 && {
      id: 'reasons',
      title: 'Why a person was needed',
      hint: '',
      body: reasonTable(report),
    },
    requests.length > 0 && {
      id: 'requests',
      title: 'Requests',
      hint:
        requests.length < totals.requests
          ? `The newest ${countText(requests.length)} of ${countText(totals.requests)}.`
          : 'Newest first.',
      body: requestTable(requests),
    },
  ]
  return sections.filter((one) => one !== false)
}

function section({ id, title, hint, body }: Section): Markup {
  return html`<section aria-labelledby="${id}">
    <div class="heading">
      <h2 id="${id}">${title}</h2>
      ${hint && html`<p>${hint}</p>`}
    </div>
    ${body}
  </section>`
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
  return btoa(String.fromCharCode(...new Uint8Array(digest)))
}
