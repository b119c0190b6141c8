/** The bundler puts the package's version here. The rest of package.json stays out of dist/. */
declare const BUNDLED_VERSION: string | undefined

export const VERSION = typeof BUNDLED_VERSION === 'string' ? BUNDLED_VERSION : 'unbundled'
