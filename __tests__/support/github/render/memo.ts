export type Json = Record<string, unknown>

/** For what never changes but for its address. Frozen, since many replies share it. */
export function memoized<T extends object>(
  render: (thing: T, baseUrl: string) => Json,
): (thing: T, baseUrl: string) => Json {
  const cache = new WeakMap<T, { baseUrl: string; json: Json }>()
  return (thing, baseUrl) => {
    const cached = cache.get(thing)
    if (cached?.baseUrl === baseUrl) return cached.json
    const json = Object.freeze(render(thing, baseUrl))
    cache.set(thing, { baseUrl, json })
    return json
  }
}

/** `{ forks_url: '<url>/forks', … }`: links that the schema requires and no route serves. */
export function links(url: string, names: readonly string[]): Json {
  return Object.fromEntries(names.map((name) => [`${name}_url`, `${url}/${name}`]))
}
