import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  plainLine
} from "./chunk-ASEIRBYE.mjs";

// src/config/problems.ts
var ConfigError = class extends Error {
  name = "ConfigError";
  problems;
  constructor(problems, options) {
    super(problems.map(formatProblem).join("\n"), options);
    this.problems = problems;
  }
};
function formatProblem({ file, line, column, message, fix }) {
  return plainLine(`${file}:${line}:${column}: ${message} ${fix}`);
}
function fileProblem(file, explanation) {
  return { file, line: 1, column: 1, ...explanation };
}
function inFileOrder(problems) {
  return problems.toSorted((a, b) => a.line - b.line || a.column - b.column);
}

export {
  ConfigError,
  formatProblem,
  fileProblem,
  inFileOrder
};
