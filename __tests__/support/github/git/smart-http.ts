import { spawnSync } from 'node:child_process'
import { gunzipSync } from 'node:zlib'
import type { Reply } from '../../loopback.ts'
import { GIT_PATH, type LoggedRequest } from '../api/request.ts'
import type { World } from '../state/world.ts'
import { settlePush } from './push.ts'

/** Unlike GitHub, it wants a token for a public repo too, so that a forgotten one shows. */
export function answerGit(world: World, request: LoggedRequest): Reply {
  const [, name = '', service = ''] = GIT_PATH.exec(request.path) ?? []
  const token = world.findToken(request.token ?? '')
  if (!token) return refusal(401, 'Invalid username or token.')
  const repo = world.findRepo(name)
  if (!repo || !token.reaches(repo)) return refusal(404, 'Repository not found.')
  const { disk } = repo.git
  if (!disk) return refusal(404, `The test GitHub serves ${name} only after useRealGit().`)
  const isPush = (request.query.get('service') ?? service) === 'git-receive-pack'
  if (!token.allows(repo, 'contents', isPush ? 'write' : 'read')) {
    return refusal(403, `Permission to ${name}.git denied to ${token.login}.`)
  }

  const { method, query, headers = {}, body } = request
  const sent = Buffer.isBuffer(body) ? body : Buffer.alloc(0)
  const input = headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent
  const reply = runBackend(input, {
    GIT_PROJECT_ROOT: disk.folder,
    PATH_INFO: `/${service}`,
    REQUEST_METHOD: method,
    QUERY_STRING: query.toString(),
    CONTENT_TYPE: String(headers['content-type'] ?? ''),
    GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
  })
  if (service !== 'git-receive-pack') return reply
  return { ...reply, body: settlePush({ repo, disk, token }, input) ?? reply.body }
}

// Synchronous, so that nobody sees a push between git taking it and GitHub's rules judging it.
function runBackend(input: Buffer, variables: Record<string, string>): Reply {
  const { stdout, error } = spawnSync('git', ['http-backend'], {
    input,
    maxBuffer: Infinity,
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_HTTP_EXPORT_ALL: '1',
      ...variables,
    },
  })
  if (!stdout?.length) throw error ?? new Error('git http-backend gave no reply.')
  const end = stdout.indexOf('\r\n\r\n')
  const head = stdout.toString('latin1', 0, end)
  return {
    status: Number(/^Status: (\d+)/m.exec(head)?.[1] ?? 200),
    headers: { 'content-type': /^Content-Type: (.*)/m.exec(head)?.[1] ?? 'text/plain' },
    body: stdout.subarray(end + 4),
  }
}

function refusal(status: number, message: string): Reply {
  const headers: Reply['headers'] = { 'content-type': 'text/plain' }
  if (status === 401) headers['www-authenticate'] = 'Basic realm="GitHub"'
  return { status, headers, body: `${message}\n` }
}
