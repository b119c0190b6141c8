import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { build, type BuildOptions } from 'esbuild'
import manifest from '../package.json' with { type: 'json' }

const outdir = process.argv[2] ?? 'dist'

const options = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  mainFields: ['module', 'main'],
  outdir,
  outExtension: { '.js': '.mjs' },
  define: { BUNDLED_VERSION: JSON.stringify(manifest.version) },
  logLevel: 'warning',
} satisfies BuildOptions

// Chunk names hold a hash, so an old chunk would otherwise stay behind.
rmSync(outdir, { recursive: true, force: true })

const { metafile } = await build({
  ...options,
  entryPoints: {
    action: 'src/action/main.ts',
    'action-post': 'src/action/post.ts',
    'loop-router': 'src/cli/loop-router.ts',
  },
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  // CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  metafile: true,
})

// Its whole run is its start, which each further file or module to load would slow. Commander asks
// for child_process, the slowest, only to run subcommands that are programs of their own.
await build({
  ...options,
  entryPoints: { 'route-event': 'src/cli/route-event.ts' },
  // Node scans every character at each start, comments too.
  minifyWhitespace: true,
  lineLimit: 120,
  banner: {
    js: "const require=(name)=>name==='node:child_process'?{}:process.getBuiltinModule(name);",
  },
})

// The bundle holds copies of other people's packages, and their licences ask to go with it.
const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
)
const licences = [...new Set(folders)].toSorted().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
  // A package may also have a NOTICE, and the licences of code that it embeds.
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => /^(licen[cs]e|notice)/i.test(entry.name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? readdirSync(`${folder}/${entry.name}`).map((file) => `${entry.name}/${file}`)
        : entry.name,
    )
    .toSorted()
  const texts = files.map((file) =>
    readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r', '').trim(),
  )
  const text = texts.join('\n\n') || license
  return `${name}\n\n${text}\n`
})
writeFileSync(`${outdir}/licenses.txt`, [...new Set(licences)].join(`\n${'-'.repeat(80)}\n\n`))
