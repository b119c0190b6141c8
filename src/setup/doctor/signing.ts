import type { RepoContext } from '../../engine/context.ts'
import { primaryBranch, readBranchModel } from '../../loops/branches.ts'
import { notChecked, ok, problem, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

const USE_A_BOT = "Give the router an App's token or GITHUB_TOKEN."

/** Has GitHub make a commit as the loops do. No ref points at it. Its texts name no branch. */
async function readSigning(context: RepoContext) {
  const { github, repo } = context
  const model = await readBranchModel(context, repo)
  const head = model.heads.get(primaryBranch(model) ?? model.defaultBranch)
  if (head === undefined) return undefined
  const bases = new Set(model.lines.flatMap((line) => [...line.integration, ...line.releaseBases]))
  const rules = await Promise.all([...bases].map((base) => github.readBranchRules(repo, base)))
  const { author, isVerified } = await github.createCommit(repo, {
    message: 'Does GitHub sign this commit?',
    tree: await github.readTreeOf(repo, head),
    parents: [head],
  })
  const isRequired = rules.some(({ requiresSignatures }) => requiresSignatures)
  return { isVerified, isRequired, isBot: author.name.endsWith('[bot]') }
}

type Signing = Awaited<ReturnType<typeof readSigning>>

function describeSigning(signing: Signing): Result {
  if (!signing) return notChecked('The repo has no commit to build on.', 'Push one first.')
  const { isVerified, isRequired, isBot } = signing
  if (isVerified) return ok('GitHub made a commit for this token, and shows it as verified.')
  const said = 'GitHub made a commit for this token, and did not sign it.'
  const fix = isBot
    ? 'On Enterprise Server, have an admin turn on web commit signing. Elsewhere, report it.'
    : USE_A_BOT
  return isRequired
    ? problem(`${said} A base branch takes only signed commits, so the router's cannot merge.`, fix)
    : warning(`${said} No base branch requires that.`, fix)
}

/** With the token that the loops use. */
export async function trySigning(context: RepoContext): Promise<Result> {
  return describeSigning(await readSigning(context))
}

/** A person's token is never signed for, and says nothing of the token that the jobs have. */
export async function probeSigning({ context }: Installation): Promise<Result[]> {
  const signing = await readSigning(context)
  if (!signing || signing.isBot || signing.isVerified) return [describeSigning(signing)]
  const evidence =
    "A base branch takes only signed commits, and GitHub signs none for a person's token."
  const fix = "Run the Action's `mode: doctor`, which tries the jobs' own token."
  return signing.isRequired ? [notChecked(evidence, fix)] : []
}
