import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'

export function parseMarkdown(text: string): Root {
  return fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
}

/** What a reader takes for the text's own words: no code, no HTML comment, and links as addresses. */
export function proseOf(node: Nodes): string {
  if (node.type === 'text') return node.value
  if (node.type === 'link') return node.url
  if (!('children' in node)) return node.type === 'break' ? '\n' : ' '
  const isInline = ['paragraph', 'heading', 'strong', 'emphasis', 'delete'].includes(node.type)
  return node.children.map(proseOf).join(isInline ? '' : '\n')
}
