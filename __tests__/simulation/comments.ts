import type { Repo, Subject } from '../support/github/index.ts'

export function saidOnce({ repo }: { repo: Repo }): string[] {
  return [...repo.subjects.values()].flatMap(({ number, comments }) =>
    comments
      .map(({ body }) => body.split('\n')[0])
      .filter((marker, index, markers) => markers.indexOf(marker) < index)
      .map((marker) => `Commented twice on #${number}: ${marker}`),
  )
}

export function says({ comments }: Subject, words: string): boolean {
  return comments.some(({ body }) => body.includes(words))
}
