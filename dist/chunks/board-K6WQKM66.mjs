import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readTextFile
} from "./chunk-YYDPNRQJ.mjs";
import {
  printReport
} from "./chunk-43J4PY7P.mjs";
import {
  GitError,
  _enum,
  array,
  boolean,
  describeExit,
  fill,
  gitIn,
  int,
  iso_exports,
  literal,
  number,
  object,
  runProgram,
  splitOutput,
  strictObject,
  string,
  union,
  unknown
} from "./chunk-QFWCLO6B.mjs";
import {
  isList,
  isRed,
  parseMarkdown,
  rowsOf,
  sectionAt,
  textOf,
  titleOf,
  verdict
} from "./chunk-TRI7T6IK.mjs";
import {
  DRY_RUN_FLAG,
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import {
  readWorkspaceConfig
} from "./chunk-7BOC6USH.mjs";
import "./chunk-2RTHADAH.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import {
  MINUTE_MS,
  SECOND_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UX23XDXD.mjs";
import {
  InputError,
  parseCount
} from "./chunk-4TGAVR7I.mjs";
import "./chunk-UBA6BV42.mjs";
import {
  errorMessage,
  quote,
  shellLine
} from "./chunk-ASEIRBYE.mjs";
import {
  __commonJS,
  __toESM
} from "./chunk-7ERQRZUV.mjs";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote2 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          continue;
        }
        if (quote2 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal2 = normalizeSimpleBranch(branch);
        if (literal2 && literal2.length === 1) {
          safeChars.push(literal2);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants.globChars(opts.windows);
      const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append2 = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append2(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal2 = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal2;
          open2.output = safeOutput || utils.escapeRegex(literal2);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append2({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants;
    module.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module.exports = picomatch2;
  }
});

// src/cli/commands/board.ts
import { realpathSync } from "node:fs";
import { join as join4, resolve as resolve2 } from "node:path";

// src/board/claims.ts
var REF = "refs/loop-router/board";
var claim = object({
  branch: string(),
  task: string(),
  paths: array(string()),
  at: iso_exports.datetime(),
  /** The board that the row is on. A review's claim has none. */
  board: string().optional()
});
var stored = object({
  version: literal(1),
  claims: array(claim.extend({ slug: string() }))
});
var Claims = class {
  all = /* @__PURE__ */ new Map();
  #git;
  #sha = "";
  constructor({ git }) {
    this.#git = git;
  }
  async refresh() {
    this.#sha = await this.#git(["for-each-ref", "--format=%(objectname)", REF]);
    const text = this.#sha && await this.#git(["cat-file", "blob", this.#sha]);
    const claims = text === "" ? [] : stored.parse(JSON.parse(text)).claims;
    this.all = new Map(claims.map((one) => [one.slug, one]));
    return this;
  }
  /** False when another dispatcher changed the claims first: they are then read again. */
  add(one) {
    return this.#replace([...new Map(this.all).set(one.slug, one).values()]);
  }
  /** Removes exactly these claims, and not a newer one on the same row. */
  async release(claims) {
    const isKept = (one) => !claims.some(({ slug, at }) => slug === one.slug && at === one.at);
    for (; ; ) {
      const kept = [...this.all.values()].filter(isKept);
      if (kept.length === this.all.size || await this.#replace(kept)) return;
    }
  }
  async #replace(claims) {
    const before = this.#sha;
    const sha = await this.#git(
      ["hash-object", "-w", "--stdin"],
      JSON.stringify({ version: 1, id: crypto.randomUUID(), claims })
    );
    try {
      await this.#git(["-c", "core.filesRefLockTimeout=5000", "update-ref", REF, sha, before]);
    } catch (error) {
      await this.refresh();
      if (error instanceof GitError && this.#sha !== before) return false;
      throw error;
    }
    this.#sha = sha;
    this.all = new Map(claims.map((one) => [one.slug, one]));
    return true;
  }
};

// src/board/files.ts
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

// src/board/paths.ts
function isPath(text, { isSure = true } = {}) {
  const hasShape = /[/\\]|\.[\w*{]/.test(text);
  const isCode = /\(\)|[=;"'<>|$]|^-|^\w+:\/\//.test(text) || /\s/.test(text) && !/[/\\].*\.\w+$/.test(text);
  return text !== "" && !isCode && (hasShape || !isSure);
}
function normalisePath(written) {
  const path = written.trim().normalize().replaceAll("\\", "/").replace(/(?::\d+(?:-\d+)?|#L\d[\w-]*)$/, "");
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/") + (path.endsWith("/") || parts.length === 0 ? "/" : "");
}
function pathsInCell(source) {
  const quoted = Array.from(source.matchAll(/`([^`]+)`/g), ([, name = ""]) => name.trim());
  const bare = source.replaceAll(/`[^`]+`|<br\s*\/?>|(?<=^|\s)\([^()]*\)(?=$|[\s,;])/gi, " ").split(/,(?![^{]*\})|[\s;]/);
  const paths = [
    ...quoted.filter((name) => isPath(name, { isSure: false })),
    ...bare.map((word) => word.replaceAll(/\\(?=[_*[\]])/g, "").replace(/[.:]$/, "")).filter((word) => isPath(word) && !/^n\/a$/i.test(word))
  ];
  return paths.map(normalisePath);
}

// src/board/files-to-touch.ts
var LABEL = /^[^\p{L}`]*files to touch\b[^:`\n]{0,20}:?/iu;
var VERB = /^(?:\[[ x]\] )?(?:create|add|new|modify|edit|update|change|delete|remove|rename|move|tests?|docs?)(?:e?d|s)?(?: files?)?\s*:/i;
var SEPARATOR = /^(?:\s|[,+&→]|->|and|or|\[[ x]\])*$/;
function filesToTouch(blocks) {
  const found = sectionsIn(blocks);
  const paths = [...new Set(found.flatMap((entry) => entry.paths).map(normalisePath))];
  const bare = found.find((entry) => entry.bare)?.bare;
  if (bare !== void 0)
    return { paths, problem: `names ${bare} without backticks under "Files to touch"` };
  return paths.length > 0 ? { paths } : { paths, problem: 'has no backticked path under "Files to touch"' };
}
function sectionsIn(blocks) {
  return blocks.flatMap((block, index) => {
    if (block.type === "heading") {
      return LABEL.test(titleOf(block)) ? sectionAt(blocks, index).flatMap(entriesIn) : [];
    }
    if (block.type !== "paragraph") return sectionsIn(block.children);
    const lines = textOf(block).split("\n");
    const start = lines.findIndex((line) => LABEL.test(line));
    if (start === -1) return [];
    const own = lines.slice(start).map((line, position) => position === 0 ? line.replace(LABEL, "") : line);
    const end = own.findIndex((line, position) => position > 0 && isOtherLabel(line));
    const inline = own.slice(0, end === -1 ? void 0 : end).flatMap((line) => line.split(";").map(entryOf));
    return end === -1 ? [...inline, ...underLabel(blocks.slice(index + 1)).flatMap(entriesIn)] : inline;
  });
}
function isOtherLabel(line) {
  return /^[^`:]{1,40}:/.test(line) && !VERB.test(line);
}
function underLabel(following) {
  const end = following.findIndex((block) => {
    const text = block.type === "paragraph" ? textOf(block) : void 0;
    if (text !== void 0) return !text.startsWith("`") && !VERB.test(`${text}:`);
    return !isList(block) && block.type !== "table" && block.type !== "html_block";
  });
  return following.slice(0, end === -1 ? void 0 : end);
}
function entriesIn(block) {
  if (isList(block)) return block.children.flatMap(entriesInItem);
  if (block.type === "table") {
    const [header = [], ...rows] = rowsOf(block);
    const column = header.findIndex((cell) => /file|path/.test(titleOf(cell)));
    return rows.map((cells) => {
      const texts = cells.map((cell) => textOf(cell).replaceAll("\n", " "));
      return entryOf(texts[column] ?? texts.find((text) => text.includes("`")) ?? "");
    });
  }
  const lines = block.type === "paragraph" ? textOf(block).split("\n") : [];
  return lines.filter((line) => line.startsWith("`") || VERB.test(line)).map(entryOf);
}
function entriesInItem({ children: [first, ...rest] }) {
  const own = entryOf(first ? textOf(first).replaceAll("\n", " ") : "");
  const nested = rest.filter(isList).flatMap(entriesIn);
  const [parent] = own.paths;
  if (parent === void 0) return [own, ...nested];
  if (!parent.endsWith("/"))
    return [
      own,
      { paths: nested.flatMap(({ paths }) => paths.filter((path) => path.includes("/"))) }
    ];
  const inside = nested.flatMap(({ paths }) => paths).filter((path) => isPath(path));
  return [
    inside.length > 0 ? { paths: inside.map((path) => path.startsWith(parent) ? path : parent + path) } : own
  ];
}
function entryOf(line) {
  const parts = line.trim().replace(VERB, "").split("`");
  const paths = [];
  let isExplaining = false;
  let depth = 0;
  for (let index = 1; index < parts.length - 1; index += 2) {
    const [before = "", name = "", after = ""] = parts.slice(index - 1, index + 2);
    depth += before.split("(").length - before.split(")").length;
    const gap = before.replaceAll(/\([^()]*(?:\)|$)|^[^()]*\)/g, "");
    isExplaining ||= gap.includes(":") || paths.length > 0 && /\s[-–—]\s|[–—]/.test(gap);
    const startsEntry = /[,.]\s*$/.test(gap) && after.startsWith(":") && isPath(name);
    const counts = isExplaining ? startsEntry : isPath(name, { isSure: !SEPARATOR.test(gap) });
    if (depth <= 0 && counts) paths.push(name);
  }
  const bare = /^\s*(?:\[[ x]\] )?([^\s:,]+)/.exec(parts[0] ?? "")?.[1];
  const isBarePath = bare !== void 0 && /\/.*\.\w+$|\/$|^[\w-]{2,}\.[a-z]{2,4}$/.test(bare);
  return { paths, bare: isBarePath ? bare : void 0 };
}

// src/board/plan.ts
function slugOf(path) {
  const slug = /(?:^|\/)feature-([\p{L}\d][\p{L}\d._-]*)\.md$/u.exec(path)?.[1];
  return slug === void 0 || /\.\.|\.$|\.lock$/.test(slug) ? void 0 : slug;
}
function parsePlan(markdown, { slug, path }) {
  const blocks = parseMarkdown(markdown);
  const index = blocks.findIndex(
    (block) => block.type === "heading" && titleOf(block) === "summary"
  );
  const summary = index === -1 ? "" : sectionAt(blocks, index).map((block) => textOf(block)).join("\n").trim();
  const files = filesToTouch(blocks);
  return { slug, path, files, branch: `${typeOf(summary, files.paths)}/${slug}` };
}
var BY_FILES = Object.entries({
  test: /(^|\/)(__tests__|tests?|spec|e2e)\/|[._-](test|spec)\.\w+$/i,
  docs: /^docs?\/|\.(md|mdx|rst|adoc)$/i,
  ci: /^\.(github\/workflows|ci|circleci)\/|^\.gitlab-ci\.yml$/,
  chore: /(^|\/)(package(-lock)?\.json|[\w-]+\.lock|pnpm-lock\.yaml|\.[\w.-]+)$/
});
var BY_VERB = Object.entries({
  fix: /^(fix|bug ?fix|hotfix|repair|correct|resolve)(e?s|ed|ing)?\b/i,
  refactor: /^(refactor|restructur|extract|renam|simplif|reorgani[sz]|split|deduplicat)\w*\b/i,
  docs: /^(document(s|ing)?\s|docs:)/i,
  test: /^(tests?:|(add|write)s? (\w+ )?tests\b)/i,
  perf: /^(speeds? up|optimi[sz]es?)\b/i,
  chore: /^(bump|upgrade|chore)s?\b/i
});
function typeOf(summary, paths) {
  const stated = /^(feat|fix|docs|refactor|test|chore|perf|ci|build|style)(\([^)]*\))?!?:/i.exec(
    summary
  )?.[1];
  const opening = summary.replace(/^this (plan|change|task|PR) (will )?/i, "");
  return stated?.toLowerCase() ?? BY_FILES.find(([, kind]) => paths.length > 0 && paths.every((path) => kind.test(path)))?.[0] ?? BY_VERB.find(([, verb]) => verb.test(opening))?.[0] ?? "feat";
}

// src/board/rows.ts
var REQUIRED = ["task", "touches", "plan"];
var BLANK = /^(?:|[-–—]+|none|nothing|n\/a)\.?$/i;
function parseBoard(markdown, name) {
  const blocks = parseMarkdown(markdown);
  const sections = blocks.flatMap(
    (block, index) => block.type === "heading" && /^run now\b/.test(titleOf(block)) ? [sectionAt(blocks, index)] : []
  );
  if (sections.length === 0) {
    throw new InputError(
      `${name} has no "## Run now" heading. Add it, above a table of Task, Touches and Plan.`
    );
  }
  return sections.flat().flatMap((block) => {
    if (block.type === "table") return rowsIn(block, name);
    const raw = block.type === "code_block" || block.type === "fence" ? block.text : textOf(block);
    if (!/\|.*\||feature-\S+\.md/.test(raw) || block.type === "paragraph" && !raw.includes("|"))
      return [];
    throw new InputError(
      `${name}:${block.line}: This looks like rows, and is no table. A table has a line of |---| under its header, as many columns there as in the header, and no blank line, indent or fence.`
    );
  });
}
function rowsIn(table, name) {
  const [header = [], ...rows] = rowsOf(table);
  const columns = header.map(titleOf);
  const missing = REQUIRED.find((column) => !columns.includes(column));
  const misnamed = columns.find(
    (column) => /^(wait|blocked|models)/.test(column) && column !== "waiting on"
  );
  if (missing ?? misnamed) {
    const problem = missing ? `has no ${missing} column` : `has a column "${misnamed}"`;
    throw new InputError(
      `${name}:${table.line}: The table ${problem}. Its columns are Task, Touches and Plan, and optionally Waiting on and Model.`
    );
  }
  return rows.flatMap((cells) => {
    const cell = (column) => cells[columns.indexOf(column)];
    const text = (column) => {
      const node = cell(column);
      const words = node ? textOf(node).replaceAll("`", "").trim() : "";
      return BLANK.test(words) ? void 0 : words;
    };
    const [task, plan] = [text("task"), planIn(cell("plan"))];
    if (task === void 0 && (plan === void 0 || sourceOf(cell("task")).includes("~~")))
      return [];
    return [
      {
        task: task ?? plan?.path ?? "",
        touches: pathsInCell(sourceOf(cell("touches"))),
        plan,
        waitingOn: text("waiting on"),
        model: text("model")
      }
    ];
  });
}
function sourceOf(cell) {
  return cell?.children[0]?.text.trim() ?? "";
}
function planIn(cell) {
  const url = cell && firstLink(cell);
  if (url !== void 0) return { path: decodeURIComponent(url.replace(/#.*/, "")), isLink: true };
  const path = /`([^`]+)`/.exec(sourceOf(cell))?.[1] ?? sourceOf(cell);
  return isPath(path) ? { path, isLink: false } : void 0;
}
function firstLink(node) {
  return node.type === "link" ? node.url : node.children.map(firstLink).find((url) => url !== void 0);
}

// src/board/files.ts
var BOARD_PATH = ".canon/tasks/priority.md";
var USUAL_PLANS = ".canon/plans";
function readBoard(root, file) {
  const name = relative(root, file);
  const folders = /* @__PURE__ */ new Set([USUAL_PLANS, dirname(name)]);
  const rows = parseBoard(readTextFile(root, name), name).map((row) => {
    if (!row.plan) return { ...row, plan: "Its Plan cell holds no link or path." };
    const written = row.plan.path.replaceAll("\\", "/");
    const from = row.plan.isLink && !written.startsWith("/") ? dirname(file) : root;
    const path = relative(root, join(from, written));
    folders.add(dirname(path));
    return { ...row, slug: slugOf(path), plan: readPlan(root, path) };
  });
  return {
    rows,
    findPlan(slug) {
      const path = [...folders].map((folder) => join(folder, `feature-${slug}.md`)).find((one) => existsSync(resolve(root, one)));
      const plan = path === void 0 ? void 0 : readPlan(root, path);
      return typeof plan === "string" ? void 0 : plan;
    }
  };
}
function readPlan(root, path) {
  const slug = slugOf(path);
  if (slug === void 0)
    return `${path} is not named feature-<slug>.md, with a slug that suits a branch.`;
  try {
    return parsePlan(readTextFile(root, path), { slug, path });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

// src/config/loop-schema.ts
var modelName = string().regex(/^\w[\w.:/@[\]-]*$/);
var workflowFile = string().regex(/^[\w.-]+\.ya?ml$/);
var anyLoop = {
  runner: string().min(1).describe(
    "A key of `runners`, or `routine`, `step` or `builtin`. Default: `routine` when `fire-url` is set, else `step`."
  ),
  model: modelName.describe("The model that the runner is told to use, such as `sonnet`."),
  brief: string().min(1).max(2e4).describe("What the agent is told to do, in place of the loop's shipped instructions."),
  min_role: _enum(["read", "triage", "write", "maintain", "admin"]).describe("The least role that may start this loop. Default: `write`."),
  allow_bots: array(string().min(1)).describe("The logins of bots that may start this loop, such as `renovate[bot]`."),
  lease_minutes: int().min(1).max(10080).describe("How long a run may show no progress before a person is told. Default: 120.")
};
var agentSettings = {
  agent: string().min(1).describe("Built-in issue, rework and port: the `command` runner that edits the checkout."),
  verify: array(string()).min(1).describe(
    'Built-in issue, rework and port: a program and its arguments that check the work, such as `["npm", "test"]`.'
  ),
  max_rounds: int().min(1).max(10).describe(
    "Built-in issue, rework and port: how often the agent may run before `verify` has to pass. Default: 3."
  ),
  allow_protected_paths: boolean().describe(
    "Built-in issue, rework and port: whether the agent may change workflows and the router's own configuration."
  )
};
var ciSettings = {
  no_ci: boolean().describe(
    "Built-in merge and release: this repo has no CI, so a commit with no checks may go on."
  ),
  ignore_checks: array(string().min(1)).describe(
    "Built-in merge and release: the names of checks, statuses and workflows to leave out."
  )
};
var mergeSettings = {
  merge_method: _enum(["squash", "merge", "rebase"]).describe("Built-in merge: how a pull request lands. Default: `squash`.")
};
var releaseSettings = {
  tag_prefix: string().regex(/^(\w[\w./@-]*)?$/).describe("Built-in release: what comes before the version in the tag. Default: `v`."),
  publish_workflow: workflowFile.describe(
    "Built-in release: the file name of a workflow to dispatch on the new tag, such as `publish.yml`."
  )
};
var loopSchema = strictObject({
  ...anyLoop,
  ...agentSettings,
  ...ciSettings,
  ...mergeSettings,
  ...releaseSettings
}).partial().describe("The settings of one loop.");
var branchNames = array(
  string().regex(/^([^\s{}*]|\{line\})+$/).describe("A branch's whole name, with no wildcard. `{line}` stands for each live line.")
).min(1);
var branchesSchema = strictObject({
  integration: branchNames.describe("The branches that pull requests may be merged into."),
  release: branchNames.describe("The branches that releases are made from.")
}).partial().describe("The branch model, where it cannot be told from the branches that exist.");
var limitsSchema = strictObject({
  fires_per_hour: int().min(1).describe("The most runs that this repo starts in any hour. The rest wait. Default: 25."),
  fires_per_subject: int().min(1).max(100).describe("The most runs of one loop on one subject in 24 hours. Default: 5."),
  look_back_hours: int().min(1).max(720).describe(
    "How old a label that was never seen may be for reconcile to start it. Default: 72."
  )
}).partial().describe("Brakes on spending.");

// src/board/overlap.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
var Territory = class {
  unknown = [];
  #at = /* @__PURE__ */ new Map();
  #below = /* @__PURE__ */ new Map();
  add(track) {
    if (!track.paths) this.unknown.push(track);
    for (const path of track.paths ?? []) {
      const held = { ...claimOf(path), track };
      append(this.#at, held.base, held);
      for (const folder of foldersOf(held.base)) append(this.#below, folder, held);
    }
  }
  find(paths) {
    for (const own of paths.map(claimOf)) {
      const along = [...foldersOf(own.base), own.base].flatMap(
        (folder) => this.#at.get(folder) ?? []
      );
      const held = along.find((other) => meet(own, other)) ?? this.#below.get(own.base)?.find((other) => meet(own, other));
      if (!held) continue;
      const tooWide = isWide(held, own) ? "theirs" : isWide(own, held) ? "own" : void 0;
      return { track: held.track, own: own.written, theirs: held.written, tooWide };
    }
    return void 0;
  }
};
function append(index, key, held) {
  const list = index.get(key);
  if (list) list.push(held);
  else index.set(key, [held]);
}
function foldersOf(path) {
  const parts = path === "" ? [] : path.split("/");
  return parts.map((_, depth) => parts.slice(0, depth).join("/"));
}
function claimOf(written) {
  const key = written.toLowerCase().replace(/\/$/, "");
  const wildcard = key.search(/[*?{]/);
  if (wildcard === -1) return { written, key, base: key };
  const matches = (0, import_picomatch.default)(key.replaceAll(/[[\]()!+@]/g, "\\$&"), { dot: true });
  return { written, key, matches, base: key.slice(0, Math.max(0, key.lastIndexOf("/", wildcard))) };
}
function meet(a, b) {
  if (a.matches && b.matches) return globsMeet(a.key, b.key);
  const [{ matches, key: glob }, plain] = a.matches ? [a, b] : [b, a];
  if (!matches) return true;
  const isCovered = [...foldersOf(plain.key), plain.key].some((path) => path && matches(path));
  const isFolder = plain.written.endsWith("/") || !/\.[^/]*$/.test(plain.key);
  return isCovered || isFolder && depthOf(glob) > depthOf(plain.key);
}
function globsMeet(a, b) {
  const [endA = "", endB = ""] = [a, b].map((glob) => /\.[\w.]+$/.exec(glob)?.[0]);
  if (endA === "" || endB === "") return true;
  const mayShareDepth = depthOf(a) === depthOf(b) || Math.max(depthOf(a), depthOf(b)) === Infinity;
  return mayShareDepth && (endA.endsWith(endB) || endB.endsWith(endA));
}
function depthOf(path) {
  return path.includes("**") ? Infinity : foldersOf(path).length;
}
function isWide(claim2, other) {
  return claim2.matches !== void 0 || claim2.written.endsWith("/") || claim2.key.length < other.base.length;
}

// src/board/judge.ts
function pathsOf({ touches, plan }) {
  return [.../* @__PURE__ */ new Set([...touches, ...typeof plan === "string" ? [] : plan.files.paths])];
}
function fieldOf({ standings, others }, claims) {
  const territory = new Territory();
  let running = 0;
  for (const { row, work, changed } of standings) {
    const claim2 = claims.get(row.slug ?? "");
    const isRunning = work === "in-flight" || work === "unclaimed" && claim2 !== void 0;
    const paths = isRunning ? [...pathsOf(row), ...claim2?.paths ?? [], ...changed] : changed;
    territory.add({ name: row.task, paths: isRunning && paths.length === 0 ? void 0 : paths });
    running += Number(isRunning);
  }
  for (const track of others) territory.add(track);
  const seen = /* @__PURE__ */ new Set([...standings.map(({ row }) => row.slug), ...others.map(({ slug }) => slug)]);
  for (const { slug, task, paths } of claims.values())
    if (!seen.has(slug)) territory.add({ name: task, paths });
  return { territory, running, claims: new Map(claims) };
}
function occupy(field, claim2) {
  field.claims.set(claim2.slug, claim2);
  field.territory.add({ name: claim2.task, paths: claim2.paths });
  field.running++;
}
function obstacleTo({ row, holders, doubt }, field, { model, max }) {
  const { plan, waitingOn } = row;
  if (typeof plan === "string") return verdict("no-plan", plan);
  if (holders.length > 0)
    return verdict("claimed", `Its branch is claimed by ${holders.join(", and ")}.`);
  const claim2 = field.claims.get(plan.slug);
  if (claim2) {
    const next = `If no worker has it, run \`loop-router board --release ${plan.slug}\`.`;
    return verdict("held", `It is held by a launch at ${claim2.at}.`, next);
  }
  if (doubt !== void 0) return verdict("row-unverified", doubt);
  if (waitingOn !== void 0) return verdict("waiting-on", `It is held, waiting on: ${waitingOn}`);
  if (plan.files.problem)
    return verdict("row-unverified", `Its files are unknown: ${plan.path} ${plan.files.problem}.`);
  const overlap = field.territory.find(pathsOf(row));
  if (overlap) return describeOverlap(row, overlap);
  const [unknown2] = field.territory.unknown;
  if (unknown2)
    return verdict(
      "row-unverified",
      `${quote(unknown2.name)} is in flight, and its files are unknown.`
    );
  if (field.running >= max)
    return verdict("at-max", `${field.running} rows are in flight, and --max is ${max}.`);
  return modelProblem(model);
}
function modelProblem(model) {
  if (model === void 0) return verdict("no-model", "No model is named.");
  return modelName.safeParse(model).success ? void 0 : verdict("no-model", `${quote(model)} is not a model's name.`);
}
function describeOverlap({ task }, { track, own, theirs, tooWide }) {
  const message = `It overlaps ${quote(track.name)} on ${own}${own === theirs ? "" : ` and ${theirs}`}.`;
  if (!tooWide) return verdict("overlapping", message);
  const [who, what] = tooWide === "own" ? [task, own] : [track.name, theirs];
  return verdict(
    "overlapping",
    `${message} ${quote(who)} claims all of ${what}.`,
    "Name the files in place of that, or wait for the other work to land."
  );
}

// src/board/launch.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, open, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
var USUAL_LAUNCH = ["claude", "--bg", "--model", "{model}", "-n", "{name}", "{brief}"];
var RETURN_WITHIN_MS = 2 * MINUTE_MS;
var LONGEST_QUOTE = 300;
function argvFor({ settings, controller }, worker, event) {
  const report = controller && ` When ${event}, or a question stops you, message the session with the id ${controller}. Address it by that id, never by name.`;
  const { name, branch, model, plan, task } = worker;
  const values = { name, branch, model, plan, brief: task + (report ?? "") };
  return (settings.launch ?? USUAL_LAUNCH).map((part) => fill(part, values));
}
async function startWorker({ env }, [program = "", ...args], cwd) {
  const folder = await mkdtemp(join2(tmpdir(), "loop-router-"));
  const log = await open(join2(folder, "output"), "w");
  const signal = AbortSignal.timeout(RETURN_WITHIN_MS);
  try {
    const child = spawn(program, args, {
      cwd,
      env,
      detached: true,
      stdio: ["ignore", log.fd, log.fd]
    });
    await once(child, "exit", { signal }).finally(() => child.unref());
    const said = (await readFile(join2(folder, "output"), "utf8")).trim().slice(-LONGEST_QUOTE);
    if (child.exitCode === 0) return verdict("fired", `It is launched. ${said}`.trim());
    const message = `${quote(program)} ended with ${child.exitCode ?? child.signalCode}. ${said}`.trim();
    return verdict("runner-rejected", message, "Fix that, and run the board again.");
  } catch (error) {
    return signal.aborted ? verdict(
      "fire-unknown",
      `${quote(program)} has not returned. It keeps its claim.`,
      "Have `board.launch` start the worker in the background."
    ) : verdict(
      "runner-rejected",
      `${quote(program)} could not be started (${errorMessage(error)}).`,
      "Install it, or set `board.launch` in the overlay."
    );
  } finally {
    await log.close();
    await rm(folder, { recursive: true, force: true });
  }
}

// src/git/local.ts
var USUAL_BASES = ["main", "master", "dev", "develop"];
async function readLocalBranches({ git }, base) {
  const listed = await git([
    "for-each-ref",
    "--format=%(refname) %(symref)",
    "refs/heads",
    "refs/remotes"
  ]);
  const nameOf = (ref) => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "");
  const baseNames = /* @__PURE__ */ new Set([...USUAL_BASES, base]);
  const branches = /* @__PURE__ */ new Map();
  for (const [ref = "", pointsAt] of listed.split("\n").map((line) => line.split(" "))) {
    const name = nameOf(ref);
    if (pointsAt) baseNames.add(nameOf(pointsAt));
    else if (ref) branches.set(name, { name, refs: [...branches.get(name)?.refs ?? [], ref] });
  }
  const worktrees = await readWorktrees({ git });
  for (const { path, ref, isGone } of worktrees) {
    const branch = branches.get(nameOf(ref));
    if (branch && !isGone) branch.worktree = path;
  }
  if (![...branches.keys()].some((name) => baseNames.has(name)))
    baseNames.add(nameOf(worktrees[0]?.ref ?? ""));
  const all = [...branches.values()];
  return {
    work: all.filter(({ name }) => !baseNames.has(name)),
    bases: all.filter(({ name }) => baseNames.has(name)).flatMap(({ refs }) => refs)
  };
}
async function readWorktrees({ git }) {
  const records = (await git(["worktree", "list", "--porcelain"])).split("\n\n");
  return records.map((record2) => ({
    path: /^worktree (.*)/m.exec(record2)?.[1] ?? "",
    ref: /^branch (.*)/m.exec(record2)?.[1] ?? "",
    isGone: /^prunable/m.test(record2)
  }));
}
async function readProgress(clone, branch, bases) {
  const { git } = clone;
  const log = await git([
    "log",
    "-z",
    "--format=",
    "--name-only",
    "--no-renames",
    ...branch.refs,
    "--not",
    ...bases,
    "--"
  ]);
  const committed = [...new Set(splitOutput(log))];
  const status = branch.worktree && await git([
    "-C",
    branch.worktree,
    "--no-optional-locks",
    "status",
    "-z",
    "--porcelain",
    "--no-renames",
    "--untracked-files=all"
  ]);
  const dirty = splitOutput(status ?? "").map((entry) => entry.slice(3));
  if (committed.length === 0) {
    return { state: await hadCommits(clone, branch, bases) ? "merged" : "fresh", paths: dirty };
  }
  for (const base of bases) {
    const tips = await Promise.all(branch.refs.map((ref) => isRewrittenOnto(clone, ref, base)));
    if (tips.every(Boolean)) return { state: "merged", paths: dirty };
  }
  return { state: "unmerged", paths: [...committed, ...dirty] };
}
async function hadCommits({ git }, { refs: [ref = ""] }, bases) {
  if (/^(commit|cherry-pick)/m.test(await git(["log", "--walk-reflogs", "--format=%gs", ref, "--"])))
    return true;
  const tip = await git(["rev-parse", ref]);
  return !(await git(["rev-list", "--first-parent", ...bases, "--"])).includes(tip);
}
async function isRewrittenOnto({ git }, ref, base) {
  if (!/^\+/m.test(await git(["cherry", base, ref]))) return true;
  const patchIds = async (args) => (await git(["patch-id", "--stable"], `${await git(args)}
`)).split("\n").map((line) => line.split(" ")[0]);
  const plain = ["--no-color", "--no-ext-diff", "--no-renames"];
  try {
    const paths = splitOutput(
      await git(["diff", "-z", "--name-only", "--no-renames", `${base}...${ref}`, "--"])
    );
    const [whole] = await patchIds(["diff", ...plain, `${base}...${ref}`, "--"]);
    const landed = await patchIds([
      "--literal-pathspecs",
      "log",
      "-p",
      "--format=commit %H",
      ...plain,
      `${ref}..${base}`,
      "--",
      ...paths.slice(0, 500)
    ]);
    return paths.length === 0 || landed.includes(whole);
  } catch (error) {
    if (error instanceof GitError) return false;
    throw error;
  }
}
async function readRemoteRefs({ git }, patterns) {
  const lines = (await git(["ls-remote", "origin", ...patterns])).split("\n").filter(Boolean);
  return new Map(lines.map((line) => [line.split("	")[1] ?? "", line.split("	")[0] ?? ""]));
}

// src/board/roster.ts
var TIMEOUT_MS = 30 * SECOND_MS;
var id = union([string(), number()]).optional();
var session = union([
  string(),
  object({ id, sessionId: id, name: string().nullish() }).transform(
    ({ id: own, sessionId = own, name }) => [sessionId, name && `(${name})`].filter(Boolean).join(" ") || "with no id"
  )
]);
var record = object({
  claimed: boolean(),
  worktree: unknown().optional(),
  sessions: array(session).nullish(),
  refs: array(unknown()).nullish(),
  sessionsReadable: boolean().optional(),
  refsReadable: boolean().optional()
});
async function askRoster({ settings, env, root }, branch) {
  if (!settings.roster) return { workers: [], others: [] };
  const lines = [];
  const exit = await runProgram({
    argv: settings.roster.map((part) => fill(part, { branch })),
    env,
    cwd: root,
    stdin: "",
    timeoutMs: TIMEOUT_MS,
    onLine: (line, stream) => stream === "stdout" && lines.push(line)
  });
  try {
    return holdersIn(record.parse(JSON.parse(lines.join("\n"))));
  } catch {
    const doubt = `The roster command ${describeExit(exit)}, and printed no record with \`claimed\`.`;
    return { workers: [], others: [], doubt };
  }
}
function holdersIn(answer) {
  const { claimed, worktree, refs, sessionsReadable, refsReadable } = answer;
  const workers = answer.sessions ?? [];
  const others = [
    ...worktree ? [`a worktree${typeof worktree === "string" ? ` at ${worktree}` : ""}`] : [],
    ...(refs ?? []).map((ref) => typeof ref === "string" ? `the ref ${ref}` : "a ref")
  ];
  if (claimed && workers.length + others.length === 0)
    others.push("something that the roster does not name");
  const unread = sessionsReadable === false && "sessions" || refsReadable === false && "refs";
  return { workers, others, doubt: unread ? `The roster could not read the ${unread}.` : void 0 };
}

// src/board/survey.ts
var slugIn = (branch) => branch.slice(branch.lastIndexOf("/") + 1);
async function survey(desk, board) {
  const { work, bases } = await readLocalBranches(desk, desk.settings.base);
  const remote = await readRemoteBranches(desk);
  const bySlug = new Map(board.rows.map(({ slug }) => [slug, []]));
  const others = [];
  for (const branch of work) {
    const slug = slugIn(branch.name);
    const ofRow = bySlug.get(slug);
    const plan = ofRow ? void 0 : board.findPlan(slug);
    const isLocal = branch.refs[0]?.startsWith("refs/heads/");
    if (!ofRow && !plan && !isLocal && !desk.asksRemote) continue;
    const seen = { ...branch, ...await readProgress(desk, branch, bases) };
    if (ofRow) ofRow.push(seen);
    else if (plan && isInFlight(seen)) {
      const known = !plan.files.problem || seen.paths.length > 0;
      others.push({
        name: branch.name,
        slug,
        paths: known ? [...plan.files.paths, ...seen.paths] : void 0
      });
    } else others.push({ name: branch.name, slug, paths: seen.paths });
  }
  const standings = [];
  for (const row of board.rows)
    standings.push(await standingOf(desk, row, { branches: bySlug.get(row.slug) ?? [], remote }));
  return { standings, others };
}
function isInFlight({ state, worktree }) {
  return state === "unmerged" || state === "fresh" && worktree !== void 0;
}
async function readRemoteBranches(desk) {
  try {
    const refs = desk.asksRemote ? [...(await readRemoteRefs(desk, ["refs/heads/*"])).keys()] : [];
    return { branches: new Map(refs.map((ref) => [slugIn(ref), ref.replace("refs/heads/", "")])) };
  } catch (error) {
    const said = errorMessage(error).replaceAll(/\/\/[^/@\s]+@/g, "//");
    return { branches: /* @__PURE__ */ new Map(), doubt: `The remote could not be asked: ${said}` };
  }
}
async function standingOf(desk, row, { branches, remote }) {
  const roster = typeof row.plan === "string" ? void 0 : await askRoster(desk, row.plan.branch);
  const workers = (roster?.workers ?? []).map((worker) => `the live worker ${worker}`);
  const local = branches.flatMap(({ refs, worktree, state }) => [
    ...worktree === void 0 ? [] : [`a worktree at ${worktree}`],
    ...refs.map((ref) => `the ref ${ref}${state === "merged" ? ", which is merged" : ""}`)
  ]);
  const onRemote = remote.branches.get(row.slug ?? "");
  const unseen = local.length > 0 ? [] : [...roster?.others ?? [], ...onRemote ? [`${onRemote} on the remote`] : []];
  const doubt = roster?.doubt ?? remote.doubt;
  const isMerged = branches.length > 0 && branches.every(({ state }) => state === "merged");
  const mayBeInFlight = branches.some(isInFlight) || workers.length + unseen.length > 0 || doubt !== void 0;
  return {
    row,
    doubt,
    holders: [...workers, ...local, ...unseen],
    work: isMerged ? "merged" : mayBeInFlight ? "in-flight" : "unclaimed",
    changed: branches.flatMap(({ paths }) => paths)
  };
}

// src/board/dispatch.ts
async function dispatchBoard(desk, file) {
  const claims = await new Claims(desk).refresh();
  const board = readBoard(desk.root, file);
  const slugs = new Set(board.rows.map(({ slug }) => slug));
  const gone = [...claims.all.values()].filter(
    ({ slug, board: from }) => from === file && !slugs.has(slug)
  );
  if (desk.dryRun) for (const { slug } of gone) claims.all.delete(slug);
  else await claims.release(gone);
  const seen = await survey(desk, board);
  let field = fieldOf(seen, claims.all);
  const rows = [];
  for (const standing of seen.standings) {
    const { row } = standing;
    const model = row.model ?? desk.model;
    let result = obstacleTo(standing, field, { model, max: desk.max });
    while (!result && typeof row.plan !== "string") {
      const { slug, branch } = row.plan;
      const claim2 = {
        slug,
        branch,
        task: row.task,
        paths: pathsOf(row),
        at: isoTime(desk.clock.now()),
        board: file
      };
      if (desk.dryRun) result = verdict("dry-run", "It would be launched now.");
      else if (await claims.add(claim2))
        result = await startWorker(desk, launchOf(desk, row.plan, model), desk.root);
      if (result && result.outcome !== "failed") occupy(field, claim2);
      else {
        if (result) await claims.release([claim2]);
        field = fieldOf(seen, claims.all);
        result ??= obstacleTo(standing, field, { model, max: desk.max });
      }
    }
    if (result) rows.push({ ...result, ...describeRow(desk, row, model) });
  }
  return { rows, released: gone.map(({ slug }) => slug) };
}
function launchOf(desk, { slug, branch, path }, model = "<model>") {
  const task = `Carry out the plan at ${path} on a new branch named exactly ${branch} in a worktree of its own, and open a pull request.`;
  return argvFor(
    desk,
    { name: `worker-${slug}`, branch, model, task, plan: path },
    "the pull request opens"
  );
}
function describeRow(desk, { task, plan }, model) {
  if (typeof plan === "string") return { task };
  const { slug, branch, path } = plan;
  return {
    task,
    slug,
    branch,
    plan: path,
    model,
    worker: `worker-${slug}`,
    command: shellLine(launchOf(desk, plan, model))
  };
}
function isExhausted({ rows }) {
  return rows.every(({ reason }) => ["fired", "fire-unknown", "claimed", "held"].includes(reason));
}

// src/board/review.ts
import { basename, dirname as dirname2, join as join3 } from "node:path";
var HOLD_MS = 10 * MINUTE_MS;
async function dispatchReview(desk, subject) {
  const branch = await findBranch(desk, subject);
  const slug = branch.name.slice(branch.name.indexOf("/") + 1).replaceAll("/", "-");
  const { model } = desk;
  const worker = `worker-${slug}`;
  const task = `Answer the review on the pull request of the existing branch ${branch.name} which is checked out here. Push to that branch without force, and open no new pull request.`;
  const argv = argvFor(
    desk,
    { name: worker, branch: branch.name, model: model ?? "<model>", task },
    "you have pushed"
  );
  const main = (await readWorktrees(desk))[0]?.path ?? desk.root;
  const folder = branch.worktree ?? join3(dirname2(main), `${basename(main)}-worktrees`, slug);
  const result = await launchReview(desk, { branch, slug, argv, folder });
  const prepare = branch.worktree ? [] : [shellLine(["git", "worktree", "add", "--force", folder, branch.name])];
  const command2 = [...prepare, shellLine(["cd", folder]), shellLine(argv)].join(" && ");
  return {
    ...result,
    task: `Review of ${branch.name}`,
    slug,
    branch: branch.name,
    model,
    worker,
    command: command2
  };
}
async function launchReview(desk, { branch, slug, argv, folder }) {
  const { workers, doubt } = await askRoster(desk, branch.name);
  if (workers.length > 0) {
    return verdict(
      "claimed",
      "A live worker holds the branch.",
      `Message ${workers.join(" or ")} instead.`
    );
  }
  const obstacle = doubt === void 0 ? modelProblem(desk.model) : verdict("row-unverified", doubt);
  if (obstacle) return obstacle;
  const claims = await new Claims(desk).refresh();
  const now = desk.clock.now();
  const claim2 = {
    slug: `review:${slug}`,
    branch: branch.name,
    task: branch.name,
    paths: [],
    at: isoTime(now)
  };
  do {
    const earlier = claims.all.get(claim2.slug);
    if (earlier && now < Date.parse(earlier.at) + HOLD_MS) {
      return verdict(
        "held",
        `A worker was launched for this review at ${earlier.at}.`,
        `Message it, or run \`loop-router board --release ${slug}\`.`
      );
    }
    if (desk.dryRun) return verdict("dry-run", `It would be launched now, in ${folder}.`);
  } while (!await claims.add(claim2));
  let result;
  try {
    if (!branch.worktree) await addWorktree(desk, branch, folder);
    result = await startWorker(desk, argv, folder);
    return result;
  } finally {
    if (!result || result.outcome === "failed") await claims.release([claim2]);
  }
}
async function addWorktree({ git }, { name, refs: [known] }, folder) {
  const ref = known ?? `refs/remotes/origin/${name}`;
  if (!known) await git(["fetch", "--quiet", "origin", `refs/heads/${name}:${ref}`]);
  if (!ref.startsWith("refs/heads/")) await git(["branch", "--track", name, ref]);
  await git(["worktree", "add", "--quiet", "--force", folder, name]);
}
async function findBranch(desk, subject) {
  const { work } = await readLocalBranches(desk, desk.settings.base);
  const number2 = /^(?:#|https?:\/\/\S+\/pull\/)?(\d+)(?:[/#?]\S*)?$/.exec(subject)?.[1];
  const isBranch = number2 === void 0 || work.some(({ name: name2 }) => name2 === subject);
  const name = isBranch ? subject : await headBranchOf(desk, number2);
  const local = work.find((branch) => branch.name === name);
  if (local) return local;
  const ref = `refs/heads/${name}`;
  const onRemote = await readRemoteRefs(desk, ["HEAD", ref]).catch(() => /* @__PURE__ */ new Map());
  if (onRemote.has(ref) && onRemote.get(ref) !== onRemote.get("HEAD")) return { name, refs: [] };
  throw new InputError(
    `${quote(name)} is no work branch here or on origin. Pass the pull request's head branch.`
  );
}
async function headBranchOf(desk, number2) {
  const head = `refs/pull/${number2}/head`;
  const refs = await readRemoteRefs(desk, [head, "refs/heads/*"]);
  const names = [...refs].flatMap(
    ([ref, sha]) => ref !== head && sha === refs.get(head) ? ref.replace("refs/heads/", "") : []
  );
  if (names.length === 1 && names[0] !== void 0) return names[0];
  const problem = names.length > 1 ? `could be any of ${names.join(", ")}` : "has no branch on origin; it may be a fork's";
  throw new InputError(`Pull request ${number2} ${problem}. Pass the branch's name.`);
}

// src/report/board.ts
var WORDS = {
  fired: "launched",
  "dry-run": "would launch",
  "waiting-on": "held",
  "row-unverified": "unverified",
  "runner-rejected": "launch failed"
};
function describeBoard({ rows, released }) {
  const document = rows.flatMap(describeRow2);
  if (rows.length === 0) document.push({ heading: "Run now is empty." });
  if (released.length > 0)
    document.push({
      heading: `Released, as their rows have left the board: ${released.join(", ")}`
    });
  return document;
}
function describeRow2({
  outcome,
  reason,
  task,
  branch,
  model,
  worker,
  message,
  next,
  command: command2
}) {
  const isStarted = outcome === "fired" || reason === "dry-run";
  const document = [{ heading: `${WORDS[reason] ?? reason}: ${task}` }];
  if (branch)
    document.push({
      verbatim: isStarted ? `branch=${branch} model=${model} worker=${worker}` : `branch=${branch}`
    });
  document.push({ line: isStarted ? [message] : [message, { advice: next }] });
  if (command2 && (outcome === "waiting" || outcome === "failed"))
    document.push({ verbatim: command2 });
  return document;
}

// src/cli/commands/board.ts
var command = defineCommand({
  summary: `Launch a background worker for each row of a plan board that is safe to start. Default: ${BOARD_PATH}.`,
  operands: ["[file]"],
  flags: {
    model: { value: "name", help: "The model for rows that name none." },
    controller: { value: "id", help: "The id of the session that workers report to." },
    max: { value: "n", help: "The most rows in flight at once. Default: no limit." },
    remote: { help: "Also ask origin for its branches." },
    watch: { help: "Repeat until Run now is empty or every row is claimed." },
    interval: { value: "seconds", help: "The pause between passes. Default: 60." },
    review: { value: "branch|n", help: "Launch a worker to answer this pull request's review." },
    release: { value: "slug", help: "Release this row's claim." },
    overlay: { value: "file", help: "An overlay to use in place of the clone's own." },
    ...DRY_RUN_FLAG,
    ...JSON_FLAG
  },
  example: "--model sonnet --dry-run",
  async run(args, context) {
    const modes = ["watch", "review", "release"].filter((flag) => args.has(flag));
    if (modes.length > 1) throw new InputError(`--${modes.join(" and --")} do not go together.`);
    const desk = await openDesk(args, context);
    if (args.has("release")) return release(desk, args, context);
    if (args.has("review")) {
      const rows = [await dispatchReview(desk, args.value("review") ?? "")];
      return print(context, args, { rows, released: [] });
    }
    const [named] = args.operands;
    const file = named === void 0 ? join4(desk.root, BOARD_PATH) : resolve2(realpathSync(context.cwd), named);
    if (args.has("watch") && !desk.dryRun)
      return watch(() => dispatchBoard(desk, file), args, context);
    return print(context, args, await dispatchBoard(desk, file));
  }
});
async function watch(runPass, args, context) {
  const pauseMs = parseCount("--interval", args.value("interval") ?? "60") * SECOND_MS;
  const isJson = args.has("json");
  for (let shown = ""; ; await context.clock.sleep(pauseMs)) {
    const pass = await runPass();
    const isNews = JSON.stringify(pass) !== shown && (pass.rows.length > 0 || isJson);
    shown = JSON.stringify(pass);
    const exitCode = isNews ? print(context, args, pass) : EXIT.decided;
    if (exitCode !== EXIT.decided) return exitCode;
    if (isExhausted(pass)) {
      const output = isJson ? context.stderr : context.stdout;
      output.write(
        `Stopped: ${pass.rows.length === 0 ? "Run now is empty" : "every row is claimed"}.
`
      );
      return exitCode;
    }
  }
}
async function openDesk(args, { cwd, env, clock }) {
  const root = await gitIn({ cwd, env }).git(["rev-parse", "--show-toplevel"]).catch((cause) => {
    throw new InputError(
      "This folder is not in a git clone. Run it in the one that the board is for.",
      { cause }
    );
  });
  const overlay = args.value("overlay");
  const settings = readWorkspaceConfig({ root, overlay: overlay && resolve2(cwd, overlay) }).overlay.board ?? {};
  const max = args.value("max");
  return {
    ...gitIn({ cwd: root, env }),
    root,
    env,
    clock,
    settings,
    model: args.value("model") ?? settings.model,
    controller: args.value("controller"),
    asksRemote: args.has("remote"),
    max: max === void 0 ? Infinity : parseCount("--max", max),
    dryRun: args.has("dry-run")
  };
}
async function release(desk, args, context) {
  const name = args.value("release") ?? "";
  const claims = await new Claims(desk).refresh();
  const found = [...claims.all.values()].filter(
    ({ slug, branch }) => [slug, branch].includes(name) || slug === `review:${name}`
  );
  if (!desk.dryRun) await claims.release(found);
  const held = [...claims.all.keys()].join(", ") || "none";
  const heading = found.length > 0 ? `${desk.dryRun ? "Would release" : "Released"} ${name}.` : `${name} has no claim. Held: ${held}.`;
  printReport(context, args, {
    data: { rows: [], released: found.map(({ slug }) => slug) },
    document: [{ heading }]
  });
  return EXIT.decided;
}
function print(context, args, pass) {
  printReport(context, args, { data: pass, document: describeBoard(pass) });
  if (pass.rows.some(({ reason }) => reason === "no-model")) return EXIT.misused;
  return pass.rows.some(isRed) ? EXIT.failed : EXIT.decided;
}
export {
  command
};
