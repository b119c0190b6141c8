import type { Reason } from './reasons.ts'

/** An error whose cause is known. Any other error is reported as a bug. */
export class KnownError extends Error {
  readonly reason: Reason
  /** What to do about it, where the reason's usual next step does not fit. */
  readonly next: string | undefined

  constructor(reason: Reason, message: string, options?: ErrorOptions & { next?: string }) {
    super(message, options)
    this.name = new.target.name
    this.reason = reason
    this.next = options?.next
  }
}

/** An input or a flag is wrong. The message says how to put it right. */
export class InputError extends KnownError {
  constructor(message: string, options?: ErrorOptions) {
    super('bad-input', message, options)
  }
}

export const GRANT_WORKFLOWS =
  'Give the GitHub App `workflows: write`, and set "change_workflows": true in the overlay. If a step of yours makes the token, add `permission-workflows: write` there. If a host makes it, set `workflows` for this repo in its file.'

/** Whether GitHub refused a write for touching a workflow file. Only the wording tells. */
export function lacksWorkflows(message: string): boolean {
  return /refusing to allow .*workflow/.test(message)
}

/** Until its first commit, GitHub answers 409 to every request for a repo's git data. */
export function isEmptyRepo({ status, message }: Pick<GitHubError, 'status' | 'message'>): boolean {
  return status === 409 && message.includes('Git Repository is empty')
}

const PUSH_FIRST = 'An empty repo starts no run and holds no pause. Push a first commit to it.'

/** A request to GitHub failed. */
export class GitHubError extends KnownError {
  /** 0 when no reply came. */
  readonly status: number
  /** The token permission that the request takes, such as `contents: write`. */
  readonly needs: string

  constructor(message: string, reply: { status: number; needs: string; isRateLimit?: boolean }) {
    const { status, needs, isRateLimit } = reply
    // GitHub hides what a token cannot see behind a 404.
    const isDenied = ([401, 403, 404].includes(status) && !isRateLimit) || lacksWorkflows(message)
    const grant = lacksWorkflows(message)
      ? GRANT_WORKFLOWS
      : `The token needs ${needs}. Grant it under \`permissions\`; another repo takes a GitHub App token.`
    const fix = status === 401 ? 'Give it a token that is valid.' : grant
    const otherReason = isRateLimit ? 'rate-limited' : 'github-error'
    const otherFix = isEmptyRepo({ status, message }) ? PUSH_FIRST : undefined
    super(isDenied ? 'permission-denied' : otherReason, message, {
      next: isDenied ? fix : otherFix,
    })
    this.status = status
    this.needs = needs
  }

  /** Whether the request is known to have changed nothing. */
  get rejected(): boolean {
    return this.status >= 400 && this.status < 500
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && statuses.includes(error.status)
}

/** For `catch`: these statuses give undefined, and any other error is thrown again. */
export function ignoring(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasStatus(error, ...statuses)) throw error
  }
}

export function isDenied(error: unknown): error is GitHubError {
  return error instanceof GitHubError && error.reason === 'permission-denied'
}
