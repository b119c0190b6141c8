import assert from 'node:assert/strict'

/** The link to its own page that a command has printed. */
export function linkIn(text: string): string | undefined {
  return /http:\/\/127\.0\.0\.1:\d+\/\?state=[\w-]{36}/.exec(text)?.[0]
}

/** Submits the page's form as a browser would, and gives the address that GitHub sends it back to. */
export async function confirmApp(link: string | URL): Promise<URL> {
  const page = await (await fetch(link)).text()
  const attribute = (name: string) =>
    (new RegExp(`${name}="([^"]*)"`).exec(page)?.[1] ?? '')
      .replaceAll('&quot;', '"')
      .replaceAll('&#39;', "'")
  const body = new URLSearchParams({ manifest: attribute('value') })
  const reply = await fetch(attribute('action'), { method: 'POST', body, redirect: 'manual' })
  assert.equal(reply.status, 302)
  return new URL(reply.headers.get('location') ?? '')
}

/** Makes the App, and gives the name of the one whose install page the browser is then sent to. */
export async function visit(link: string): Promise<string | undefined> {
  const { headers } = await fetch(await confirmApp(link))
  return /url=.*\/apps\/([^/]+)\/installations\/new$/.exec(headers.get('refresh') ?? '')?.[1]
}
