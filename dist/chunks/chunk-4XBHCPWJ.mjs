import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  printJson
} from "./chunk-N3755BYK.mjs";
import {
  describeDecision
} from "./chunk-ADYCPPB3.mjs";
import {
  isRed
} from "./chunk-NB5U754J.mjs";
import {
  EXIT
} from "./chunk-DAD37MI4.mjs";
import {
  formatTable
} from "./chunk-UX23XDXD.mjs";
import {
  plainLine
} from "./chunk-ASEIRBYE.mjs";

// src/cli/layout.ts
import { styleText } from "node:util";
var COLOURS = {
  fired: "green",
  done: "green",
  waiting: "yellow",
  refused: "red",
  failed: "red",
  unknown: "red"
};
function toTerminal(document, { hasColour }) {
  return document.map((block) => formatBlock(block, hasColour)).join("").trimStart();
}
function formatBlock(block, hasColour = false) {
  if ("heading" in block) {
    const text = formatTable([[block.heading]]);
    const colour = block.tone && COLOURS[block.tone];
    return `
${hasColour ? styleText(colour ? ["bold", colour] : "bold", text, { validateStream: false }) : text}`;
  }
  if ("line" in block) return formatLine(block.line, "  ");
  if ("verbatim" in block) return `  ${plainLine(block.verbatim)}
`;
  if ("mermaid" in block) return "";
  const isProse = block.header.length > 3 && block.rows.some((row) => row.some((cell) => wordsOf(cell).length > 30));
  if (isProse) return block.rows.map(formatParagraph).join("");
  const rows = block.rows.map((row) => row.map(wordsOf));
  return `
${formatTable([block.header.map((name) => name.toUpperCase()), ...rows], "  ")}`;
}
function formatParagraph(row) {
  const title = formatTable([row.slice(0, 2).map(wordsOf)], "  ");
  const runs = row.slice(1, 2).flatMap((cell) => isLink(cell) ? { ...cell, text: cell.url } : []);
  return title + formatLine([...row.slice(2), ...runs], "    ");
}
function formatLine(parts, indent) {
  const isAddress = (part) => isLink(part) && part.text === part.url;
  const words = parts.filter((part) => !isAddress(part)).map(wordsOf).join(" ");
  const addresses = parts.filter(isAddress).map((part) => `${indent}${plainLine(wordsOf(part))}
`);
  return (words.trim() === "" ? "" : formatTable([[words]], indent)) + addresses.join("");
}
function isLink(part) {
  return typeof part !== "string" && "url" in part;
}
function wordsOf(part) {
  if (typeof part === "string") return part;
  return "advice" in part ? part.advice : part.text;
}

// src/cli/print-report.ts
function printReport(context, args, { data, document }) {
  if (args.has("json")) printJson(context, data);
  else context.stdout.write(toTerminal(document, context));
}
function printDecision(context, args, decision) {
  printReport(context, args, { data: decision, document: describeDecision(decision) });
  return exitCodeOf([decision, ...decision.wakeUp?.decisions ?? []]);
}
function exitCodeOf(decisions) {
  if (decisions.some(({ reason }) => reason === "bad-input")) return EXIT.misused;
  return decisions.some(isRed) ? EXIT.failed : EXIT.decided;
}

export {
  printReport,
  printDecision,
  exitCodeOf
};
