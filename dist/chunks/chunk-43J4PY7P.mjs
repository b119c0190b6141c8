import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeDecision,
  isRed
} from "./chunk-TRI7T6IK.mjs";
import {
  printJson
} from "./chunk-N3755BYK.mjs";
import {
  EXIT
} from "./chunk-DAD37MI4.mjs";
import {
  formatTable
} from "./chunk-UX23XDXD.mjs";
import {
  plainLine
} from "./chunk-ASEIRBYE.mjs";

// src/cli/print-report.ts
function printReport(context, args, { data, document }) {
  if (args.has("json")) printJson(context, data);
  else context.stdout.write(document.map(formatBlock).join("").trimStart());
}
function printDecision(context, args, decision) {
  printReport(context, args, { data: decision, document: describeDecision(decision) });
  return exitCodeOf([decision, ...decision.wakeUp?.decisions ?? []]);
}
function exitCodeOf(decisions) {
  if (decisions.some(({ reason }) => reason === "bad-input")) return EXIT.misused;
  return decisions.some(isRed) ? EXIT.failed : EXIT.decided;
}
function formatBlock(block) {
  if ("heading" in block) return `
${formatTable([[block.heading]])}`;
  if ("line" in block) return formatTable([[block.line.map(formatInline).join(" ")]], "  ");
  if ("verbatim" in block) return `  ${plainLine(block.verbatim)}
`;
  if ("mermaid" in block) return "";
  const rows = block.rows.map((row) => row.map(formatInline));
  return `
${formatTable([block.header.map((name) => name.toUpperCase()), ...rows], "  ")}`;
}
function formatInline(part) {
  if (typeof part === "string") return part;
  return "advice" in part ? part.advice : part.text;
}

export {
  printReport,
  printDecision,
  exitCodeOf
};
