import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  BREAK,
  markdownAdvice,
  markdownLink,
  markdownText,
  plainLine
} from "./chunk-VDRQKIBL.mjs";

// src/report/document.ts
function documentOf(...parts) {
  return parts.flatMap((part) => part || []);
}
function line(...parts) {
  return { line: parts };
}
function linkTo(url) {
  return url === void 0 ? "" : { text: url, url };
}
function toMarkdown(document) {
  return `${document.map(block).join("\n\n")}
`;
}
var MAX_SUMMARY_BYTES = 1e6;
var NEWLINE = 10;
function toSummary(document) {
  const markdown = toMarkdown(document);
  const bytes = new TextEncoder().encode(markdown);
  if (bytes.length <= MAX_SUMMARY_BYTES) return markdown;
  const lines = bytes.subarray(0, bytes.lastIndexOf(NEWLINE, MAX_SUMMARY_BYTES));
  return `${new TextDecoder().decode(lines)}

The rest is left out, as a job's summary holds at most 1 MiB.
`;
}
function block(part) {
  if ("heading" in part) return `### ${markdownText(part.heading)}`;
  if ("line" in part) return part.line.map(inline).join(" ");
  if ("verbatim" in part) return `    ${plainLine(part.verbatim)}`;
  if ("mermaid" in part) return ["```mermaid", part.mermaid, "```"].join("\n");
  if ("entries" in part) return part.entries.map(listItem).join("\n");
  const rows = [part.header, part.header.map(() => "---"), ...part.rows];
  return rows.map((row) => `| ${row.map(inline).join(" | ")} |`).join("\n");
}
function listItem({ head, lines }) {
  const texts = lines.map((parts) => parts.map(inline).join(" ")).filter(Boolean);
  return `- ${[`**${markdownText(head)}**`, ...texts].join("<br>")}`;
}
function inline(part) {
  if (typeof part === "string") return markdownText(part);
  return "advice" in part ? markdownAdvice(part.advice) : markdownLink(part.text, part.url);
}
function toChatText(document) {
  const escaped = (text) => plainLine(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("@", `@${BREAK}`);
  function chat(part) {
    if (typeof part === "string") return escaped(part);
    if ("advice" in part) return escaped(part.advice);
    return /^https?:\/\/[^\s<>|]+$/.test(part.url) ? `<${part.url}|${escaped(part.text)}>` : escaped(part.text);
  }
  const lines = document.flatMap((part) => {
    if ("heading" in part) return `*${escaped(part.heading)}*`;
    if ("line" in part) return part.line.map(chat).join(" ");
    return "rows" in part ? part.rows.map((row) => `\u2022 ${row.map(chat).join(" \xB7 ")}`) : [];
  });
  return lines.join("\n");
}

export {
  documentOf,
  line,
  linkTo,
  toMarkdown,
  toSummary,
  toChatText
};
