import { serveOnLoopback, type LoopbackServer, type RawRequest, type Reply } from './loopback.ts'

interface Stored {
  id: number
  name: string
  blocks: Buffer[]
  isFinal: boolean
}

const json = (body: unknown, status = 200): Reply => ({ status, headers: {}, body })

/** The artifact service of one workflow run, as `@actions/artifact` speaks to it. */
export class TestArtifacts {
  stored: Stored[] = []
  isDown = false
  isFull = false
  #server?: LoopbackServer
  #lastId = 0

  async listen(): Promise<this> {
    this.#server = await serveOnLoopback((request) => this.#answer(request))
    return this
  }

  close() {
    return this.#server?.close()
  }

  get names(): string[] {
    return this.stored.map(({ name }) => name)
  }

  /** What the runner gives an Action. The library takes any other server name for Enterprise Server. */
  get env() {
    const claims = Buffer.from('{"scp":"Actions.Results:run:job"}').toString('base64url')
    return {
      ACTIONS_RESULTS_URL: this.#server?.url ?? '',
      ACTIONS_RUNTIME_TOKEN: `e30.${claims}.signature`,
      GITHUB_SERVER_URL: 'http://github.localhost',
    }
  }

  #answer({ method, url, rawBody, bytes }: RawRequest): Reply {
    if (this.isDown) return json({ msg: 'The service is closed.' }, 403)
    const [, id] = /^\/account\/blobs\/(\d+)\.zip/.exec(url) ?? []
    const blob = this.stored.find((one) => String(one.id) === id)
    if (blob && method === 'GET') return json(Buffer.concat(blob.blocks))
    if (blob) {
      if (!url.includes('comp=blocklist') && bytes) blob.blocks.push(bytes)
      return json('', 201)
    }

    const { name, name_filter = name, id_filter } = JSON.parse(rawBody)
    const found = this.stored.filter(
      (one) => one.name === (name_filter ?? one.name) && one.id === Number(id_filter ?? one.id),
    )
    const [first] = found
    const address = (at: number) => `${this.#server?.url}/account/blobs/${at}.zip`
    const call = url.replace(/.*\//, '')
    if (call === 'ListArtifacts') {
      const ids = { workflow_run_backend_id: 'run', workflow_job_run_backend_id: 'job' }
      const final = found.filter(({ isFinal }) => isFinal)
      return json({
        artifacts: final.map((one) => ({ ...ids, database_id: one.id, name: one.name })),
      })
    }
    if (call === 'CreateArtifact') {
      if (this.isFull) return json({ msg: 'insufficient usage to create artifact' }, 403)
      if (first) return json({ msg: 'An artifact with this name already exists.' }, 409)
      this.stored.push({ id: ++this.#lastId, name, blocks: [], isFinal: false })
      return json({ ok: true, signed_upload_url: address(this.#lastId) })
    }
    if (!first) return json({ msg: 'Not found.' }, 404)
    if (call === 'GetSignedArtifactURL') return json({ signed_url: address(first.id) })
    if (call === 'FinalizeArtifact') first.isFinal = true
    if (call === 'DeleteArtifact') this.stored = this.stored.filter((one) => one !== first)
    return json({ ok: true, artifact_id: first.id })
  }
}
