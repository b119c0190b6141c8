import { rmSync } from 'node:fs'
import { build } from 'esbuild'
import manifest from '../package.json' with { type: 'json' }

const outdir = process.argv[2] ?? 'dist'

// Chunk names hold a hash, so an old chunk would otherwise stay behind.
rmSync(outdir, { recursive: true, force: true })

await build({
  entryPoints: {
    action: 'src/action/main.ts',
    'loop-router': 'src/cli/loop-router.ts',
    'route-event': 'src/cli/route-event.ts',
  },
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  mainFields: ['module', 'main'],
  outdir,
  chunkNames: 'chunks/[name]-[hash]',
  outExtension: { '.js': '.mjs' },
  // CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  define: { BUNDLED_VERSION: JSON.stringify(manifest.version) },
  logLevel: 'warning',
})
