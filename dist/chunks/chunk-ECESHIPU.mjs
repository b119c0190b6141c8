import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  addressesIn
} from "./chunk-QJNGS6QB.mjs";
import {
  MarkdownLimitError,
  isList,
  parseMarkdown,
  rowsOf,
  textOf
} from "./chunk-ADYCPPB3.mjs";

// src/sweep/text/references.ts
var REPO = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`;
var STANDARD = "UTF|SHA|AES|ISO|RFC|CVE|GPT|TLS|HTTP";
var LINEAR_ID = String.raw`[A-Z][A-Z0-9]{0,9}-\d{1,9}`;
var GITHUB_URL = String.raw`https?://[^\s/]{1,100}/(?<urlRepo>${REPO})/(?:issues|pull)/(?<urlNumber>\d{1,9})[^\s,;)]*`;
var LINEAR_URL = String.raw`https?://linear\.app/[\w-]{1,100}/issue/(?<urlId>${LINEAR_ID})[^\s,;)]*`;
var SHORT = String.raw`(?:(?<![\w/.-])|(?<=#\d{1,9}/))(?:(?<repo>${REPO})?#|GH-)(?<number>\d{1,9})\b`;
var REFERENCE = new RegExp(
  [
    GITHUB_URL,
    LINEAR_URL,
    SHORT,
    String.raw`(?<![\w/-])(?!(?:${STANDARD})-)(?<id>${LINEAR_ID})\b`
  ].join("|"),
  "g"
);
function referencesIn(text, ownRepo = "") {
  return Array.from(text.matchAll(REFERENCE), ({ 0: whole, index: start, groups = {} }) => {
    const repo = groups.urlRepo ?? groups.repo ?? ownRepo;
    const name = groups.id ?? groups.urlId ?? `${repo}#${Number(groups.urlNumber ?? groups.number)}`;
    return { name, start, end: start + whole.length, isBareId: groups.id !== void 0 };
  });
}
function linkAsReference(text, url) {
  return referencesIn(url).some(({ start }) => start === 0) ? url : text;
}
function nameKey(name) {
  return name.toLowerCase();
}

// src/sweep/text/dependency-value.ts
var NONE = /^(?:no|na|nil|[-–—]*)$|^(?:none|nothing|n\/a|no (?:\w+ ){0,2}(?:dependenc|blocker|ticket|issue|response)\w*)\b/i;
var EXCEPTION = /\b(?:but|except|until|other than|besides|apart from)\b/i;
var FILLER = /^(?:\s|both|the|issues?|tickets?|PRs?|pull requests?|or|then|also|[/:→–—-])*$/i;
var RANGE = /#\d+ ?(?:[-–]|\.\.+) ?#?\d|#\d+ (?:to|through|thru) #\d/;
var OTHER_FIELD = "blocks|unblocks|related(?: to)?|relates to|parent|part of|epic|see also|closes|fixes|enables|(?:required|needed) by";
var OPENS_OTHER_FIELD = new RegExp(
  String.raw`^\W{0,10}(?:${OTHER_FIELD}) ?(?:$|:|#\d|https?:|\w+-\d|none|nothing)`,
  "i"
);
var NEXT_FIELD = new RegExp(
  String.raw`[\s|·•]\s?(?:${OTHER_FIELD}|blocking|priority|size|effort|estimate|owner|type|status|due)\s?(?::|(?=#\d))|[|·•] [a-z ]{1,20}:(?!/)`,
  "i"
);
var NEXT_SENTENCE = /(?<!\be\.g|\bi\.e)[.!] (?!also\b|and\b|#)/i;
var BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
var MENTION = /\b(?:see|not|(?:landed|merged|shipped) (?:as|in)|follow-?up to) (?:PR |issue )?$/i;
var opensOtherField = (line) => OPENS_OTHER_FIELD.test(line);
function readValue(value, ownRepo) {
  const written = value.replaceAll("`", "").replaceAll(/\[(#\d+)\]/g, "$1").trim();
  const bare = written.replaceAll(BRACKETS, " ").replaceAll(BRACKETS, " ");
  const text = upTo(upTo(bare, NEXT_FIELD), NEXT_SENTENCE).trim().replace(/[.!|·•]$/, "").trim();
  const isAllNotes = /\d/.test(written) && /^[\s,;+&.]*$/.test(bare);
  if (isAllNotes) return { names: [], unreadable: [written] };
  const isNone = NONE.test(text) && !EXCEPTION.test(text) && referencesIn(text).length === 0;
  if (isNone) return { names: [], unreadable: [] };
  if (RANGE.test(text)) return { names: [], unreadable: [text] };
  const found = { names: [], unreadable: [] };
  for (const clause of text.split(";")) {
    let isInNote = false;
    for (const piece of clause.split(/[,+&]|\band\b/i).map((part) => part.trim())) {
      const names = namesIn(piece, ownRepo);
      found.names.push(...names);
      if (names.length > 0) isInNote = /\d\s*[:–—]|\s-\s/.test(piece);
      else if (/[\p{L}\d?]/u.test(piece) && !isInNote && !/^see\b/i.test(piece)) {
        found.unreadable.push(piece);
      }
    }
  }
  return found;
}
function upTo(text, end) {
  const index = text.search(end);
  return index === -1 ? text : text.slice(0, index);
}
function namesIn(piece, ownRepo) {
  let isLeading = true;
  let position = 0;
  return referencesIn(piece, ownRepo).flatMap(({ name, start, end, isBareId }) => {
    const gap = piece.slice(position, start);
    isLeading &&= FILLER.test(gap);
    const counts = (isLeading || !isBareId) && !MENTION.test(gap);
    isLeading &&= isBareId;
    position = end;
    return counts ? name : [];
  });
}
function startsWithReference(text) {
  const head = text.slice(0, 400).replaceAll("`", "");
  const [first] = referencesIn(head);
  return first !== void 0 && FILLER.test(head.slice(0, first.start));
}

// src/sweep/text/dependency-lines.ts
var PHRASE = "depends?[ _-]?(?:up)?on|dependent on|blocked[ _-]?(?:by|on)";
var FIELD = `${PHRASE}|dependenc(?:y|ies)|blockers?`;
var WEAK = "requires|needs|prerequisites?|waiting (?:on|for)|blocked until|depends|deps";
var THE_LIST = String.raw`(?: (?:all of )?(?:the following|these)(?: \w+)?)?`;
var KEYWORD = new RegExp(String.raw`(?<![\w\x60])(?:(${FIELD})|${WEAK})\b ?([:：]?)`, "gi");
var OPENING = String.raw`^[^\p{L}\x60]{0,10}`;
var OPENS_FIELD = new RegExp(String.raw`${OPENING}(?:${PHRASE}|(?:${FIELD}) ?[:：])`, "iu");
var TITLE = new RegExp(
  String.raw`${OPENING}(?:${FIELD})(?: ?(?:[&/]|and) ?(?:${FIELD}|${WEAK}))?${THE_LIST}(?: \([^()#\d]*\))? ?[:：]?$`,
  "iu"
);
var LEAD_IN = new RegExp(
  String.raw`\b(?:${PHRASE})${THE_LIST} ?[:：]$|${OPENING}(?:${WEAK})${THE_LIST} ?[:：]?$`,
  "iu"
);
var STATEMENT = new RegExp(`^(?:${PHRASE})$`, "i");
var NOT_OURS = /\b(?:not|no longer|never|was|were|previously|\w+n['’]t)\s+(?:\w+\s+)?$|#\d+ (?:is |also )?$/i;
var ABOUT_THIS = /\bthis (?:issue |ticket |task |work |one )?(?:is )?(?:also |still )?$/i;
var ORNAMENT = /^(?:\[[ x]\]|:\w+:|[^\p{L}\x60])*$/iu;
var MOST_LINES = 100;
var isTitle = (line) => TITLE.test(line);
function opensField(line) {
  return isTitle(line) || OPENS_FIELD.test(line) && valuesInLines([line]).length > 0;
}
function listLedBy(line) {
  if (isTitle(line)) return "field";
  const start = line.search(LEAD_IN);
  return start === -1 || NOT_OURS.test(wordsBefore(line, start)) ? void 0 : "prose";
}
var wordsBefore = (line, start) => line.slice(Math.max(0, start - 40), start);
function valuesInLines(lines) {
  return lines.flatMap((line, index) => {
    const matches = [...line.matchAll(KEYWORD)];
    return matches.flatMap((match, position) => {
      const next = matches[position + 1];
      const own = line.slice(match.index + match[0].length, next?.index).trim();
      const following = next ? [] : lines.slice(index + 1, index + MOST_LINES);
      const text = runOn(own, following, { hasColon: match[2] !== "" });
      return valueAfter(match, text) ?? [];
    });
  });
}
function runOn(start, lines, { hasColon }) {
  let text = start;
  for (const more of lines) {
    const goesOn = /(?:^|[,+&]|\band)$/.test(text.slice(-5)) || /^(?:#\d|https?:)/.test(more);
    if (!goesOn || more.search(KEYWORD) !== -1) break;
    if (text === "" && !hasColon && !startsWithReference(more)) break;
    text += `${text && ", "}${more}`;
  }
  return text;
}
function valueAfter(match, text) {
  const { 0: whole, 1: field = "", 2: colon, index, input } = match;
  const before = wordsBefore(input, index);
  const [opensLine, isCapital] = [ORNAMENT.test(before), /^[A-Z]/.test(whole)];
  const isPhrase = STATEMENT.test(field);
  const isField = field !== "" && colon !== "" && (opensLine || isCapital);
  const isStatement = isPhrase && opensLine && isCapital && !/^(?:how|wh(?:at|ether|ich|ere|en|o))\b/i.test(text);
  if (isField) return { text };
  if (NOT_OURS.test(before)) return void 0;
  if (isStatement) return { text };
  const isDoubtful = field === "" && colon === "" && /^\W*[A-Z]+-\d/.test(text);
  const counts = startsWithReference(text) ? !isDoubtful : isPhrase && ABOUT_THIS.test(before);
  return counts ? { text, isOptional: true } : void 0;
}

// src/sweep/text/dependencies.ts
var MOST_BLOCKS = 20;
var TICKED = /^\[x\]/i;
var linesOf = (node) => textOf(node, linkAsReference).split("\n").map((line) => line.replaceAll(/\s+/g, " ").trim()).filter((line) => line !== "");
function dependenciesIn(blocks, ownRepo) {
  const all = valuesIn(blocks).map(({ text, isOptional }) => {
    const read = readValue(text, ownRepo);
    return isOptional ? { ...read, unreadable: [] } : read;
  });
  return mergeDependencies(all);
}
function mergeDependencies(all) {
  const names = all.flatMap((one) => one.names).map((name) => [nameKey(name), name]);
  const unreadable = all.flatMap((one) => one.unreadable);
  return { names: [...new Map(names).values()], unreadable: [...new Set(unreadable)] };
}
function valuesIn(blocks) {
  return blocks.flatMap((block, index) => {
    if (block.type === "table") return valuesInTable(block);
    if (block.type === "blockquote" || block.type === "list_item" || isList(block)) {
      return valuesIn(block.children);
    }
    const lines = linesOf(block);
    const list = listLedBy(lines.at(-1) ?? "");
    if (!list) return valuesInLines(lines);
    const under = valuesUnder(block, blocks.slice(index + 1, index + MOST_BLOCKS));
    return [
      ...valuesInLines(lines.slice(0, list === "field" ? -1 : void 0)),
      ...list === "field" ? under : under.filter(({ text }) => startsWithReference(text))
    ];
  });
}
function valuesUnder(title, following) {
  const blocks = [];
  for (const block of following) {
    const isFull = title.type !== "heading" && blocks.length > 0;
    if (isFull || block.type === "heading" || block.type === "hr") break;
    if (linesOf(block).length > 0) blocks.push(block);
  }
  return blocks.flatMap((block, index) => {
    if (isList(block)) {
      const label = blocks[index - 1];
      const isOthers = label && opensOtherField(linesOf(label).at(-1) ?? "") && !isList(label);
      return isOthers ? [] : block.children.flatMap(valuesInItem);
    }
    if (block.type === "table") return rowsOf(block).slice(1).flatMap(valuesInRow);
    const lines = linesOf(block);
    const isNextLabel = title.type !== "heading" && /^[^:#]{1,30}:(?!\/)/.test(lines[0] ?? "");
    const isProse = index > 0 || lines.at(-1)?.endsWith(":") || isNextLabel;
    return lines.filter((line) => isProse ? startsWithReference(line) : !speaksForItself(line)).map((text) => ({ text }));
  });
}
function speaksForItself(line) {
  return opensOtherField(line) || opensField(line);
}
function valuesInItem({ children: [first, ...rest] }) {
  const line = first ? linesOf(first).join(" ") : "";
  const text = line.replace(/^\[[ x]\]\s*/i, "");
  if (speaksForItself(text)) return [];
  const isOptional = TICKED.test(line) || startsWithReference(text) && !text.includes(";");
  const nested = rest.filter(isList).flatMap((list) => list.children.flatMap(valuesInItem));
  return [{ text, isOptional }, ...nested.filter((value) => startsWithReference(value.text))];
}
var textsOf = (cells) => cells.map((cell) => linesOf(cell).join(", "));
function valuesInRow(cells) {
  const texts = textsOf(cells);
  if (texts.some((text) => opensOtherField(text) && !/\d/.test(text))) return [];
  return [{ text: texts.find(startsWithReference) ?? texts[isTitle(texts[0] ?? "") ? 1 : 0] ?? "" }];
}
function valuesInTable(table) {
  const rows = rowsOf(table).map(textsOf);
  const [header = [], ...body] = rows;
  const column = header.findIndex(isTitle);
  if (column !== -1 && body.length === 1 && !startsWithReference(header[1] ?? "")) {
    return [{ text: body[0]?.[column] ?? "" }];
  }
  return rows.flatMap(
    ([name = "", text = ""], index) => isTitle(name) && (index > 0 || startsWithReference(text)) ? [{ text }] : valuesInLines(rows[index] ?? [])
  );
}

// src/sweep/text/read.ts
function readText(markdown, ownRepo) {
  try {
    const blocks = parseMarkdown(markdown);
    const dependencies = dependenciesIn(blocks, ownRepo);
    const prose = blocks.map((block) => textOf(block)).join("\n");
    const tasks = blocks.filter(isList).flatMap((list) => list.children.filter(isTrackedTicket));
    return {
      dependencies,
      prose,
      addresses: [...blocks.flatMap(linksIn), ...addressesIn(prose)],
      trackedCount: Math.max(0, tasks.length - dependencies.names.length)
    };
  } catch (error) {
    if (!(error instanceof MarkdownLimitError)) throw error;
    const dependencies = { names: [], unreadable: [error.message] };
    return { dependencies, prose: "", addresses: [], trackedCount: 0 };
  }
}
function isTrackedTicket(item) {
  const task = /^\[[ x]\] (.*)/i.exec(textOf(item, linkAsReference))?.[1];
  return task !== void 0 && startsWithReference(task);
}
function linksIn(node) {
  if (node.type.startsWith("html_")) return node.text.includes("<!--") ? [] : addressesIn(node.text);
  return [...node.url === void 0 ? [] : [node.url], ...node.children.flatMap(linksIn)];
}

export {
  referencesIn,
  nameKey,
  mergeDependencies,
  readText
};
