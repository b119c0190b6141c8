import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import MarkdownIt from 'markdown-it'

const read = (path) => readFileSync(path, 'utf8')
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))

const markdown = new MarkdownIt({ html: true })
const render = (page) => markdown.render(read(page))
const allOf = (pattern, text): string[] => Array.from(text.matchAll(pattern), ([, found]) => found)

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsOf(page) {
  const html = render(page)
  const slugs = allOf(/<h\d>(.*?)<\/h\d>/g, html).map((title) =>
    title
      .toLowerCase()
      .replaceAll(/<[^>]*>|&\w+;|[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  )
  const numbered = slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length
    return earlier > 0 ? `${slug}-${earlier}` : slug
  })
  return [...numbered, ...allOf(/<a (?:id|name)="([^"]+)"/g, html)]
}

function isBroken(link, page) {
  const [path, anchor] = decodeURI(link).split('#')
  const target = path ? join(dirname(page), path) : page
  if (!existsSync(target)) return true
  return anchor !== undefined && target.endsWith('.md') && !anchorsOf(target).includes(anchor)
}

it.each([
  ...readdirSync('.').filter((name) => name.endsWith('.md')),
  ...filesIn('docs', /\.md$/),
  ...filesIn('examples', /\.md$/),
])('has no broken link in %s', (page) => {
  const links = new Set(allOf(/<(?:a|img) [^>]*?(?:href|src)="(?![a-z]+:)([^"]+)"/g, render(page)))

  expect([...links].filter((link) => isBroken(link, page))).toEqual([])
})

it('names only pages and headings that exist, in the source and in what is shipped', () => {
  const files = [
    'action.yml',
    'wrangler.jsonc',
    ...['src', 'scripts', 'schemas', 'examples', '.github', '.ci'].flatMap((folder) =>
      filesIn(folder, /\.(?:ts|json|ya?ml|sh|md)$/),
    ),
  ]
  // A message may name a heading in words: See "Enterprise Server" in docs/setup.md.
  const MENTION = /(?:"([^"\n]+)" in )?\b(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g
  const mentions = files.flatMap((file) =>
    Array.from(read(file).matchAll(MENTION), ([, title, link]) => ({
      file,
      link: title ? `${link}#${title.toLowerCase().replaceAll(' ', '-')}` : link,
    })),
  )

  expect(mentions).not.toEqual([])
  expect(mentions.filter(({ link }) => isBroken(link, 'README.md'))).toEqual([])
})
