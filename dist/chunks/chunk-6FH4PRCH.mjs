import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  formatTable
} from "./chunk-YVH7GZUC.mjs";
import {
  describeDecision
} from "./chunk-5QMZMCT3.mjs";
import {
  printJson
} from "./chunk-LBO74UWM.mjs";
import {
  EXIT
} from "./chunk-DAD37MI4.mjs";
import {
  isRed
} from "./chunk-WHALNUEY.mjs";
import {
  plainLine
} from "./chunk-VDRQKIBL.mjs";

// src/cli/print-report.ts
import { styleText } from "node:util";
function printReport(terminal, args, report) {
  if (args.has("json")) printJson(terminal, report.data);
  else {
    const blocks = report.document.map((block) => formatBlock(block, terminal.hasColour));
    terminal.stdout.write(blocks.join("").replace(/^\n+/, ""));
  }
  return report.hasFailed ? EXIT.failed : EXIT.decided;
}
function printDecision(terminal, args, decision) {
  printReport(terminal, args, { data: decision, document: describeDecision(decision) });
  return exitCodeOf([decision, ...decision.wakeUp?.decisions ?? []]);
}
function exitCodeOf(verdicts) {
  if (verdicts.some(({ reason }) => reason === "bad-input")) return EXIT.misused;
  return verdicts.some(isRed) ? EXIT.failed : EXIT.decided;
}
var COLOURS = {
  fired: "green",
  done: "green",
  waiting: "yellow",
  refused: "red",
  failed: "red",
  unknown: "red"
};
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
  if ("entries" in block) {
    const texts = block.entries.map(({ head, lines }) => {
      const text = formatTable([[head]], "  ");
      const body = lines.map((parts) => formatLine(parts, "    ")).join("");
      return `
${hasColour ? styleText("bold", text, { validateStream: false }) : text}${body}`;
    });
    return texts.join("");
  }
  const isProse = !block.hasFigures && block.header.length > 3 && block.rows.some((row) => row.some((cell) => textOf(cell).length > 30));
  if (isProse) return block.rows.map(formatParagraph).join("");
  const rows = block.rows.map((row) => row.map(textOf));
  return `
${formatTable([block.header.map((name) => name.toUpperCase()), ...rows], "  ", block.hasFigures)}`;
}
function formatParagraph(row) {
  const title = formatTable([row.slice(0, 2).map(textOf)], "  ");
  const links = row.slice(0, 2).flatMap((cell) => isLink(cell) ? { ...cell, text: cell.url } : []);
  return title + formatLine([...row.slice(2), ...links], "    ");
}
function formatLine(parts, indent) {
  const isBareUrl = (part) => isLink(part) && part.text === part.url;
  const words = parts.flatMap((part) => isBareUrl(part) ? [] : textOf(part)).join(" ");
  const urls = parts.filter(isBareUrl).map((part) => `${indent}${plainLine(textOf(part))}
`);
  return (words.trim() === "" ? "" : formatTable([[words]], indent)) + urls.join("");
}
function isLink(part) {
  return typeof part !== "string" && "url" in part;
}
function textOf(part) {
  if (typeof part === "string") return part;
  return "advice" in part ? part.advice : part.text;
}

export {
  printReport,
  printDecision,
  exitCodeOf
};
