import type { Account, World } from '../state/world.ts'
import { links, memoized, type Json } from './memo.ts'

const LINKS =
  'avatar events followers following gists organizations received_events repos starred subscriptions'.split(
    ' ',
  )

const renderAccount = memoized(({ id, login, type }: Account, baseUrl) => {
  const url = `${baseUrl}/users/${encodeURIComponent(login)}`
  return {
    id,
    node_id: `U_${id}`,
    login,
    type,
    site_admin: false,
    gravatar_id: '',
    url,
    html_url: `${baseUrl}/${encodeURIComponent(login)}`,
    ...links(url, LINKS),
  }
})

export function renderUser(world: World, login: string): Json {
  return renderAccount(world.account(login), world.url)
}
