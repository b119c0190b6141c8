import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  listOf
} from "./chunk-FGP5FZX6.mjs";
import {
  parseHostUrl
} from "./chunk-XCAXF4AN.mjs";
import {
  ruleBindings,
  runsOn,
  sweepBindings
} from "./chunk-S5G32BCP.mjs";
import {
  GOOGLE_KEY,
  WORKER_FILE,
  claude,
  codex,
  isLeftToRun
} from "./chunk-JBF2WT3Z.mjs";
import {
  badValue
} from "./chunk-56ZHGUOV.mjs";
import {
  BUILTIN_SETTINGS,
  EXTENDS
} from "./chunk-4MHOAVV7.mjs";
import {
  fileName
} from "./chunk-NQD6YO2S.mjs";
import {
  didYouMean
} from "./chunk-4JPYAJVO.mjs";
import {
  array,
  string
} from "./chunk-7GCGSIQF.mjs";
import {
  InputError,
  parseJson
} from "./chunk-VFH26TMX.mjs";
import {
  HOUR_MS
} from "./chunk-NLMTXRP3.mjs";

// node_modules/croner/dist/croner.js
function h(n2, t, e, r, s, i, a, l) {
  return h.fromTZ(h.tp(n2, t, e, r, s, i, a), l);
}
h.fromTZISO = (n2, t, e) => h.fromTZ(k(n2, t), e);
h.fromTZ = function(n2, t) {
  let e = new Date(Date.UTC(n2.y, n2.m - 1, n2.d, n2.h, n2.i, n2.s)), r = D(n2.tz, e), s = new Date(e.getTime() - r), i = D(n2.tz, s);
  if (i - r === 0) return s;
  {
    let a = new Date(e.getTime() - i), l = D(n2.tz, a);
    if (l - i === 0) return a;
    if (!t && l - i > 0) return a;
    if (t) throw new Error("Invalid date passed to fromTZ()");
    return s;
  }
};
h.toTZ = function(n2, t) {
  let e = n2.toLocaleString("en-US", { timeZone: t }).replace(/[\u202f]/, " "), r = new Date(e);
  return { y: r.getFullYear(), m: r.getMonth() + 1, d: r.getDate(), h: r.getHours(), i: r.getMinutes(), s: r.getSeconds(), tz: t };
};
h.tp = (n2, t, e, r, s, i, a) => ({ y: n2, m: t, d: e, h: r, i: s, s: i, tz: a });
function D(n2, t = /* @__PURE__ */ new Date()) {
  let e = t.toLocaleString("en-US", { timeZone: n2, timeZoneName: "shortOffset" }).split(" ").slice(-1)[0], r = t.toLocaleString("en-US").replace(/[\u202f]/, " ");
  return Date.parse(`${r} GMT`) - Date.parse(`${r} ${e}`);
}
function k(n2, t) {
  let e = new Date(Date.parse(n2));
  if (isNaN(e)) throw new Error("minitz: Invalid ISO8601 passed to parser.");
  let r = n2.substring(9);
  return n2.includes("Z") || r.includes("-") || r.includes("+") ? h.tp(e.getUTCFullYear(), e.getUTCMonth() + 1, e.getUTCDate(), e.getUTCHours(), e.getUTCMinutes(), e.getUTCSeconds(), "Etc/UTC") : h.tp(e.getFullYear(), e.getMonth() + 1, e.getDate(), e.getHours(), e.getMinutes(), e.getSeconds(), t);
}
h.minitz = h;
var b = 32;
var p = 31 | b;
var v = [1, 2, 4, 8, 16];
var d = class {
  pattern;
  timezone;
  second;
  minute;
  hour;
  day;
  month;
  dayOfWeek;
  lastDayOfMonth;
  starDOM;
  starDOW;
  constructor(t, e) {
    this.pattern = t, this.timezone = e, this.second = Array(60).fill(0), this.minute = Array(60).fill(0), this.hour = Array(24).fill(0), this.day = Array(31).fill(0), this.month = Array(12).fill(0), this.dayOfWeek = Array(7).fill(0), this.lastDayOfMonth = false, this.starDOM = false, this.starDOW = false, this.parse();
  }
  parse() {
    if (!(typeof this.pattern == "string" || this.pattern instanceof String)) throw new TypeError("CronPattern: Pattern has to be of type string.");
    this.pattern.indexOf("@") >= 0 && (this.pattern = this.handleNicknames(this.pattern).trim());
    let t = this.pattern.replace(/\s+/g, " ").split(" ");
    if (t.length < 5 || t.length > 6) throw new TypeError("CronPattern: invalid configuration format ('" + this.pattern + "'), exactly five or six space separated parts are required.");
    if (t.length === 5 && t.unshift("0"), t[3].indexOf("L") >= 0 && (t[3] = t[3].replace("L", ""), this.lastDayOfMonth = true), t[3] == "*" && (this.starDOM = true), t[4].length >= 3 && (t[4] = this.replaceAlphaMonths(t[4])), t[5].length >= 3 && (t[5] = this.replaceAlphaDays(t[5])), t[5] == "*" && (this.starDOW = true), this.pattern.indexOf("?") >= 0) {
      let e = new f(/* @__PURE__ */ new Date(), this.timezone).getDate(true);
      t[0] = t[0].replace("?", e.getSeconds().toString()), t[1] = t[1].replace("?", e.getMinutes().toString()), t[2] = t[2].replace("?", e.getHours().toString()), this.starDOM || (t[3] = t[3].replace("?", e.getDate().toString())), t[4] = t[4].replace("?", (e.getMonth() + 1).toString()), this.starDOW || (t[5] = t[5].replace("?", e.getDay().toString()));
    }
    this.throwAtIllegalCharacters(t), this.partToArray("second", t[0], 0, 1), this.partToArray("minute", t[1], 0, 1), this.partToArray("hour", t[2], 0, 1), this.partToArray("day", t[3], -1, 1), this.partToArray("month", t[4], -1, 1), this.partToArray("dayOfWeek", t[5], 0, p), this.dayOfWeek[7] && (this.dayOfWeek[0] = this.dayOfWeek[7]);
  }
  partToArray(t, e, r, s) {
    let i = this[t], a = t === "day" && this.lastDayOfMonth;
    if (e === "" && !a) throw new TypeError("CronPattern: configuration entry " + t + " (" + e + ") is empty, check for trailing spaces.");
    if (e === "*") return i.fill(s);
    let l = e.split(",");
    if (l.length > 1) for (let o = 0; o < l.length; o++) this.partToArray(t, l[o], r, s);
    else e.indexOf("-") !== -1 && e.indexOf("/") !== -1 ? this.handleRangeWithStepping(e, t, r, s) : e.indexOf("-") !== -1 ? this.handleRange(e, t, r, s) : e.indexOf("/") !== -1 ? this.handleStepping(e, t, r, s) : e !== "" && this.handleNumber(e, t, r, s);
  }
  throwAtIllegalCharacters(t) {
    for (let e = 0; e < t.length; e++) if ((e === 5 ? /[^/*0-9,\-#L]+/ : /[^/*0-9,-]+/).test(t[e])) throw new TypeError("CronPattern: configuration entry " + e + " (" + t[e] + ") contains illegal characters.");
  }
  handleNumber(t, e, r, s) {
    let i = this.extractNth(t, e), a = parseInt(i[0], 10) + r;
    if (isNaN(a)) throw new TypeError("CronPattern: " + e + " is not a number: '" + t + "'");
    this.setPart(e, a, i[1] || s);
  }
  setPart(t, e, r) {
    if (!Object.prototype.hasOwnProperty.call(this, t)) throw new TypeError("CronPattern: Invalid part specified: " + t);
    if (t === "dayOfWeek") {
      if (e === 7 && (e = 0), e < 0 || e > 6) throw new RangeError("CronPattern: Invalid value for dayOfWeek: " + e);
      this.setNthWeekdayOfMonth(e, r);
      return;
    }
    if (t === "second" || t === "minute") {
      if (e < 0 || e >= 60) throw new RangeError("CronPattern: Invalid value for " + t + ": " + e);
    } else if (t === "hour") {
      if (e < 0 || e >= 24) throw new RangeError("CronPattern: Invalid value for " + t + ": " + e);
    } else if (t === "day") {
      if (e < 0 || e >= 31) throw new RangeError("CronPattern: Invalid value for " + t + ": " + e);
    } else if (t === "month" && (e < 0 || e >= 12)) throw new RangeError("CronPattern: Invalid value for " + t + ": " + e);
    this[t][e] = r;
  }
  handleRangeWithStepping(t, e, r, s) {
    let i = this.extractNth(t, e), a = i[0].match(/^(\d+)-(\d+)\/(\d+)$/);
    if (a === null) throw new TypeError("CronPattern: Syntax error, illegal range with stepping: '" + t + "'");
    let [, l, o, u] = a, c = parseInt(l, 10) + r, w = parseInt(o, 10) + r, C = parseInt(u, 10);
    if (isNaN(c)) throw new TypeError("CronPattern: Syntax error, illegal lower range (NaN)");
    if (isNaN(w)) throw new TypeError("CronPattern: Syntax error, illegal upper range (NaN)");
    if (isNaN(C)) throw new TypeError("CronPattern: Syntax error, illegal stepping: (NaN)");
    if (C === 0) throw new TypeError("CronPattern: Syntax error, illegal stepping: 0");
    if (C > this[e].length) throw new TypeError("CronPattern: Syntax error, steps cannot be greater than maximum value of part (" + this[e].length + ")");
    if (c > w) throw new TypeError("CronPattern: From value is larger than to value: '" + t + "'");
    for (let T = c; T <= w; T += C) this.setPart(e, T, i[1] || s);
  }
  extractNth(t, e) {
    let r = t, s;
    if (r.includes("#")) {
      if (e !== "dayOfWeek") throw new Error("CronPattern: nth (#) only allowed in day-of-week field");
      s = r.split("#")[1], r = r.split("#")[0];
    }
    return [r, s];
  }
  handleRange(t, e, r, s) {
    let i = this.extractNth(t, e), a = i[0].split("-");
    if (a.length !== 2) throw new TypeError("CronPattern: Syntax error, illegal range: '" + t + "'");
    let l = parseInt(a[0], 10) + r, o = parseInt(a[1], 10) + r;
    if (isNaN(l)) throw new TypeError("CronPattern: Syntax error, illegal lower range (NaN)");
    if (isNaN(o)) throw new TypeError("CronPattern: Syntax error, illegal upper range (NaN)");
    if (l > o) throw new TypeError("CronPattern: From value is larger than to value: '" + t + "'");
    for (let u = l; u <= o; u++) this.setPart(e, u, i[1] || s);
  }
  handleStepping(t, e, r, s) {
    let i = this.extractNth(t, e), a = i[0].split("/");
    if (a.length !== 2) throw new TypeError("CronPattern: Syntax error, illegal stepping: '" + t + "'");
    a[0] === "" && (a[0] = "*");
    let l = 0;
    a[0] !== "*" && (l = parseInt(a[0], 10) + r);
    let o = parseInt(a[1], 10);
    if (isNaN(o)) throw new TypeError("CronPattern: Syntax error, illegal stepping: (NaN)");
    if (o === 0) throw new TypeError("CronPattern: Syntax error, illegal stepping: 0");
    if (o > this[e].length) throw new TypeError("CronPattern: Syntax error, max steps for part is (" + this[e].length + ")");
    for (let u = l; u < this[e].length; u += o) this.setPart(e, u, i[1] || s);
  }
  replaceAlphaDays(t) {
    return t.replace(/-sun/gi, "-7").replace(/sun/gi, "0").replace(/mon/gi, "1").replace(/tue/gi, "2").replace(/wed/gi, "3").replace(/thu/gi, "4").replace(/fri/gi, "5").replace(/sat/gi, "6");
  }
  replaceAlphaMonths(t) {
    return t.replace(/jan/gi, "1").replace(/feb/gi, "2").replace(/mar/gi, "3").replace(/apr/gi, "4").replace(/may/gi, "5").replace(/jun/gi, "6").replace(/jul/gi, "7").replace(/aug/gi, "8").replace(/sep/gi, "9").replace(/oct/gi, "10").replace(/nov/gi, "11").replace(/dec/gi, "12");
  }
  handleNicknames(t) {
    let e = t.trim().toLowerCase();
    return e === "@yearly" || e === "@annually" ? "0 0 1 1 *" : e === "@monthly" ? "0 0 1 * *" : e === "@weekly" ? "0 0 * * 0" : e === "@daily" ? "0 0 * * *" : e === "@hourly" ? "0 * * * *" : t;
  }
  setNthWeekdayOfMonth(t, e) {
    if (typeof e != "number" && e === "L") this.dayOfWeek[t] = this.dayOfWeek[t] | b;
    else if (e === p) this.dayOfWeek[t] = p;
    else if (e < 6 && e > 0) this.dayOfWeek[t] = this.dayOfWeek[t] | v[e - 1];
    else throw new TypeError(`CronPattern: nth weekday out of range, should be 1-5 or L. Value: ${e}, Type: ${typeof e}`);
  }
};
var O = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
var m = [["month", "year", 0], ["day", "month", -1], ["hour", "day", 0], ["minute", "hour", 0], ["second", "minute", 0]];
var f = class n {
  tz;
  ms;
  second;
  minute;
  hour;
  day;
  month;
  year;
  constructor(t, e) {
    if (this.tz = e, t && t instanceof Date) if (!isNaN(t)) this.fromDate(t);
    else throw new TypeError("CronDate: Invalid date passed to CronDate constructor");
    else if (t === void 0) this.fromDate(/* @__PURE__ */ new Date());
    else if (t && typeof t == "string") this.fromString(t);
    else if (t instanceof n) this.fromCronDate(t);
    else throw new TypeError("CronDate: Invalid type (" + typeof t + ") passed to CronDate constructor");
  }
  isNthWeekdayOfMonth(t, e, r, s) {
    let a = new Date(Date.UTC(t, e, r)).getUTCDay(), l = 0;
    for (let o = 1; o <= r; o++) new Date(Date.UTC(t, e, o)).getUTCDay() === a && l++;
    if (s & p && v[l - 1] & s) return true;
    if (s & b) {
      let o = new Date(Date.UTC(t, e + 1, 0)).getUTCDate();
      for (let u = r + 1; u <= o; u++) if (new Date(Date.UTC(t, e, u)).getUTCDay() === a) return false;
      return true;
    }
    return false;
  }
  fromDate(t) {
    if (this.tz !== void 0) if (typeof this.tz == "number") this.ms = t.getUTCMilliseconds(), this.second = t.getUTCSeconds(), this.minute = t.getUTCMinutes() + this.tz, this.hour = t.getUTCHours(), this.day = t.getUTCDate(), this.month = t.getUTCMonth(), this.year = t.getUTCFullYear(), this.apply();
    else {
      let e = h.toTZ(t, this.tz);
      this.ms = t.getMilliseconds(), this.second = e.s, this.minute = e.i, this.hour = e.h, this.day = e.d, this.month = e.m - 1, this.year = e.y;
    }
    else this.ms = t.getMilliseconds(), this.second = t.getSeconds(), this.minute = t.getMinutes(), this.hour = t.getHours(), this.day = t.getDate(), this.month = t.getMonth(), this.year = t.getFullYear();
  }
  fromCronDate(t) {
    this.tz = t.tz, this.year = t.year, this.month = t.month, this.day = t.day, this.hour = t.hour, this.minute = t.minute, this.second = t.second, this.ms = t.ms;
  }
  apply() {
    if (this.month > 11 || this.day > O[this.month] || this.hour > 59 || this.minute > 59 || this.second > 59 || this.hour < 0 || this.minute < 0 || this.second < 0) {
      let t = new Date(Date.UTC(this.year, this.month, this.day, this.hour, this.minute, this.second, this.ms));
      return this.ms = t.getUTCMilliseconds(), this.second = t.getUTCSeconds(), this.minute = t.getUTCMinutes(), this.hour = t.getUTCHours(), this.day = t.getUTCDate(), this.month = t.getUTCMonth(), this.year = t.getUTCFullYear(), true;
    } else return false;
  }
  fromString(t) {
    if (typeof this.tz == "number") {
      let e = h.fromTZISO(t);
      this.ms = e.getUTCMilliseconds(), this.second = e.getUTCSeconds(), this.minute = e.getUTCMinutes(), this.hour = e.getUTCHours(), this.day = e.getUTCDate(), this.month = e.getUTCMonth(), this.year = e.getUTCFullYear(), this.apply();
    } else return this.fromDate(h.fromTZISO(t, this.tz));
  }
  findNext(t, e, r, s) {
    let i = this[e], a;
    r.lastDayOfMonth && (this.month !== 1 ? a = O[this.month] : a = new Date(Date.UTC(this.year, this.month + 1, 0, 0, 0, 0, 0)).getUTCDate());
    let l = !r.starDOW && e == "day" ? new Date(Date.UTC(this.year, this.month, 1, 0, 0, 0, 0)).getUTCDay() : void 0;
    for (let o = this[e] + s; o < r[e].length; o++) {
      let u = r[e][o];
      if (e === "day" && r.lastDayOfMonth && o - s == a && (u = 1), e === "day" && !r.starDOW) {
        let c = r.dayOfWeek[(l + (o - s - 1)) % 7];
        if (c && c & p) c = this.isNthWeekdayOfMonth(this.year, this.month, o - s, c) ? 1 : 0;
        else if (c) throw new Error(`CronDate: Invalid value for dayOfWeek encountered. ${c}`);
        t.legacyMode && !r.starDOM ? u = u || c : u = u && c;
      }
      if (u) return this[e] = o - s, i !== this[e] ? 2 : 1;
    }
    return 3;
  }
  recurse(t, e, r) {
    let s = this.findNext(e, m[r][0], t, m[r][2]);
    if (s > 1) {
      let i = r + 1;
      for (; i < m.length; ) this[m[i][0]] = -m[i][2], i++;
      if (s === 3) return this[m[r][1]]++, this[m[r][0]] = -m[r][2], this.apply(), this.recurse(t, e, 0);
      if (this.apply()) return this.recurse(t, e, r - 1);
    }
    return r += 1, r >= m.length ? this : this.year >= 3e3 ? null : this.recurse(t, e, r);
  }
  increment(t, e, r) {
    return this.second += e.interval !== void 0 && e.interval > 1 && r ? e.interval : 1, this.ms = 0, this.apply(), this.recurse(t, e, 0);
  }
  getDate(t) {
    return t || this.tz === void 0 ? new Date(this.year, this.month, this.day, this.hour, this.minute, this.second, this.ms) : typeof this.tz == "number" ? new Date(Date.UTC(this.year, this.month, this.day, this.hour, this.minute - this.tz, this.second, this.ms)) : h.fromTZ(h.tp(this.year, this.month + 1, this.day, this.hour, this.minute, this.second, this.tz), false);
  }
  getTime() {
    return this.getDate(false).getTime();
  }
};
function N(n2) {
  if (n2 === void 0 && (n2 = {}), delete n2.name, n2.legacyMode = n2.legacyMode === void 0 ? true : n2.legacyMode, n2.paused = n2.paused === void 0 ? false : n2.paused, n2.maxRuns = n2.maxRuns === void 0 ? 1 / 0 : n2.maxRuns, n2.catch = n2.catch === void 0 ? false : n2.catch, n2.interval = n2.interval === void 0 ? 0 : parseInt(n2.interval.toString(), 10), n2.utcOffset = n2.utcOffset === void 0 ? void 0 : parseInt(n2.utcOffset.toString(), 10), n2.unref = n2.unref === void 0 ? false : n2.unref, n2.startAt && (n2.startAt = new f(n2.startAt, n2.timezone)), n2.stopAt && (n2.stopAt = new f(n2.stopAt, n2.timezone)), n2.interval !== null) {
    if (isNaN(n2.interval)) throw new Error("CronOptions: Supplied value for interval is not a number");
    if (n2.interval < 0) throw new Error("CronOptions: Supplied value for interval can not be negative");
  }
  if (n2.utcOffset !== void 0) {
    if (isNaN(n2.utcOffset)) throw new Error("CronOptions: Invalid value passed for utcOffset, should be number representing minutes offset from UTC.");
    if (n2.utcOffset < -870 || n2.utcOffset > 870) throw new Error("CronOptions: utcOffset out of bounds.");
    if (n2.utcOffset !== void 0 && n2.timezone) throw new Error("CronOptions: Combining 'utcOffset' with 'timezone' is not allowed.");
  }
  if (n2.unref !== true && n2.unref !== false) throw new Error("CronOptions: Unref should be either true, false or undefined(false).");
  return n2;
}
function g(n2) {
  return Object.prototype.toString.call(n2) === "[object Function]" || typeof n2 == "function" || n2 instanceof Function;
}
function S(n2) {
  return g(n2);
}
function P(n2) {
  typeof Deno < "u" && typeof Deno.unrefTimer < "u" ? Deno.unrefTimer(n2) : n2 && typeof n2.unref < "u" && n2.unref();
}
var _ = 30 * 1e3;
var y = [];
var R = class {
  name;
  options;
  _states;
  fn;
  constructor(t, e, r) {
    let s, i;
    if (g(e)) i = e;
    else if (typeof e == "object") s = e;
    else if (e !== void 0) throw new Error("Cron: Invalid argument passed for optionsIn. Should be one of function, or object (options).");
    if (g(r)) i = r;
    else if (typeof r == "object") s = r;
    else if (r !== void 0) throw new Error("Cron: Invalid argument passed for funcIn. Should be one of function, or object (options).");
    if (this.name = s?.name, this.options = N(s), this._states = { kill: false, blocking: false, previousRun: void 0, currentRun: void 0, once: void 0, currentTimeout: void 0, maxRuns: s ? s.maxRuns : void 0, paused: s ? s.paused : false, pattern: new d("* * * * *") }, t && (t instanceof Date || typeof t == "string" && t.indexOf(":") > 0) ? this._states.once = new f(t, this.options.timezone || this.options.utcOffset) : this._states.pattern = new d(t, this.options.timezone), this.name) {
      if (y.find((l) => l.name === this.name)) throw new Error("Cron: Tried to initialize new named job '" + this.name + "', but name already taken.");
      y.push(this);
    }
    return i !== void 0 && S(i) && (this.fn = i, this.schedule()), this;
  }
  nextRun(t) {
    let e = this._next(t);
    return e ? e.getDate(false) : null;
  }
  nextRuns(t, e) {
    this._states.maxRuns !== void 0 && t > this._states.maxRuns && (t = this._states.maxRuns);
    let r = [], s = e || this._states.currentRun || void 0;
    for (; t-- && (s = this.nextRun(s)); ) r.push(s);
    return r;
  }
  getPattern() {
    return this._states.pattern ? this._states.pattern.pattern : void 0;
  }
  isRunning() {
    let t = this.nextRun(this._states.currentRun), e = !this._states.paused, r = this.fn !== void 0, s = !this._states.kill;
    return e && r && s && t !== null;
  }
  isStopped() {
    return this._states.kill;
  }
  isBusy() {
    return this._states.blocking;
  }
  currentRun() {
    return this._states.currentRun ? this._states.currentRun.getDate() : null;
  }
  previousRun() {
    return this._states.previousRun ? this._states.previousRun.getDate() : null;
  }
  msToNext(t) {
    let e = this._next(t);
    return e ? t instanceof f || t instanceof Date ? e.getTime() - t.getTime() : e.getTime() - new f(t).getTime() : null;
  }
  stop() {
    this._states.kill = true, this._states.currentTimeout && clearTimeout(this._states.currentTimeout);
    let t = y.indexOf(this);
    t >= 0 && y.splice(t, 1);
  }
  pause() {
    return this._states.paused = true, !this._states.kill;
  }
  resume() {
    return this._states.paused = false, !this._states.kill;
  }
  schedule(t) {
    if (t && this.fn) throw new Error("Cron: It is not allowed to schedule two functions using the same Croner instance.");
    t && (this.fn = t);
    let e = this.msToNext(), r = this.nextRun(this._states.currentRun);
    return e == null || isNaN(e) || r === null ? this : (e > _ && (e = _), this._states.currentTimeout = setTimeout(() => this._checkTrigger(r), e), this._states.currentTimeout && this.options.unref && P(this._states.currentTimeout), this);
  }
  async _trigger(t) {
    if (this._states.blocking = true, this._states.currentRun = new f(void 0, this.options.timezone || this.options.utcOffset), this.options.catch) try {
      this.fn !== void 0 && await this.fn(this, this.options.context);
    } catch (e) {
      g(this.options.catch) && this.options.catch(e, this);
    }
    else this.fn !== void 0 && await this.fn(this, this.options.context);
    this._states.previousRun = new f(t, this.options.timezone || this.options.utcOffset), this._states.blocking = false;
  }
  async trigger() {
    await this._trigger();
  }
  runsLeft() {
    return this._states.maxRuns;
  }
  _checkTrigger(t) {
    let e = /* @__PURE__ */ new Date(), r = !this._states.paused && e.getTime() >= t.getTime(), s = this._states.blocking && this.options.protect;
    r && !s ? (this._states.maxRuns !== void 0 && this._states.maxRuns--, this._trigger()) : r && s && g(this.options.protect) && setTimeout(() => this.options.protect(this), 0), this.schedule();
  }
  _next(t) {
    let e = !!(t || this._states.currentRun), r = false;
    !t && this.options.startAt && this.options.interval && ([t, e] = this._calculatePreviousRun(t, e), r = !t), t = new f(t, this.options.timezone || this.options.utcOffset), this.options.startAt && t && t.getTime() < this.options.startAt.getTime() && (t = this.options.startAt);
    let s = this._states.once || new f(t, this.options.timezone || this.options.utcOffset);
    return !r && s !== this._states.once && (s = s.increment(this._states.pattern, this.options, e)), this._states.once && this._states.once.getTime() <= t.getTime() || s === null || this._states.maxRuns !== void 0 && this._states.maxRuns <= 0 || this._states.kill || this.options.stopAt && s.getTime() >= this.options.stopAt.getTime() ? null : s;
  }
  _calculatePreviousRun(t, e) {
    let r = new f(void 0, this.options.timezone || this.options.utcOffset), s = t;
    if (this.options.startAt.getTime() <= r.getTime()) {
      s = this.options.startAt;
      let i = s.getTime() + this.options.interval * 1e3;
      for (; i <= r.getTime(); ) s = new f(s, this.options.timezone || this.options.utcOffset).increment(this._states.pattern, this.options, true), i = s.getTime() + this.options.interval * 1e3;
      e = true;
    }
    return s === null && (s = void 0), [s, e];
  }
};

// src/setup/init/schedule.ts
var HOURLY = "17 * * * *";
var DAILY = "43 5 * * *";
var FIELDS = /^[\d*,/-]+(?: [\d*,/-]+){2}(?: (?:[\d*,/-]|[a-z]{3})+){2}$/i;
function parseSchedule(flag, text) {
  const cron = text.trim().replaceAll(/\s+/g, " ");
  if (FIELDS.test(cron) && runsOf(cron).length > 0) return cron;
  throw badValue(flag, text, "Give five cron fields in UTC, in quotes, such as '17 */6 * * *'.");
}
function longestGapHours(cron) {
  const times = runsOf(cron);
  return Math.max(...times.map((time, index) => time - (times[index - 1] ?? time))) / HOUR_MS;
}
function runsOf(cron) {
  try {
    const options = { utcOffset: 0 };
    if (!new R(cron, options).nextRun()) return [];
    return new R(cron.replace(/^\S+/, "0"), options).nextRuns(1500, /* @__PURE__ */ new Date(0)).map(Number);
  } catch {
    return [];
  }
}

// src/setup/init/workflows/auth.ts
var AUTH = {
  "api-key": { secret: claude.secret, variables: [], how: "Make a key in the Claude Console." },
  subscription: {
    secret: "CLAUDE_CODE_OAUTH_TOKEN",
    variables: [],
    how: "Run `claude setup-token` for a token."
  },
  bedrock: {
    secret: "AWS_BEARER_TOKEN_BEDROCK",
    variables: ["AWS_REGION"],
    flag: "CLAUDE_CODE_USE_BEDROCK",
    how: "Make a long-term API key in Amazon Bedrock's console."
  },
  vertex: {
    secret: GOOGLE_KEY,
    variables: ["ANTHROPIC_VERTEX_PROJECT_ID", "CLOUD_ML_REGION"],
    flag: "CLAUDE_CODE_USE_VERTEX",
    how: "Make a JSON key for a service account that has only the role Vertex AI User."
  }
};
var AUTH_NAMES = Object.keys(AUTH).filter((key) => key in AUTH);
function authEnv(choice = "api-key") {
  const { secret, variables, flag } = AUTH[choice];
  return [
    `${secret}: \${{ secrets.${secret} }}`,
    ...variables.map((name) => `${name}: \${{ vars.${name} }}`),
    ...flag ? [`${flag}: '1'`] : []
  ];
}

// src/setup/init/choices.ts
var RUNNERS = {
  routine: "a Claude Code routine does the work",
  "claude-code-action": "builtin, with Claude Code as its agent",
  codex: "builtin, with the Codex CLI as its agent",
  command: "builtin, with a program of yours as its agent",
  builtin: "the router itself, with or without an agent",
  copilot: "GitHub Copilot's cloud agent",
  cursor: "Cursor's cloud agents"
};
var RUNNER_NAMES = Object.keys(RUNNERS).filter(
  (key) => key in RUNNERS
);
function agentOf(choice) {
  if (choice === "claude-code-action") return claude;
  return choice === "codex" ? codex : void 0;
}
var PLACEHOLDER_REPO = "loop-router/loop-router";
var EXAMPLE_ACTION = "YOUR_ORG/loop-router@v2";
function repoOfAction(action) {
  return action.replace(/@.*/, "");
}
function readChoices(flags) {
  const hostUrl = flags.parsed("host-url", parseHostUrl);
  const hasOwnKey = flags.has("own-key");
  if ([hostUrl, hasOwnKey, flags.has("no-host")].filter(Boolean).length > 1) {
    throw new InputError("Give only one of --host-url, --own-key and --no-host.");
  }
  return {
    runner: flags.parsed("runner", parseRunner),
    action: flags.parsed("action", parseAction),
    auth: flags.parsed("auth", oneOf(AUTH_NAMES)),
    schedule: flags.parsed("schedule", parseSchedule),
    sweepSchedule: flags.parsed("sweep-schedule", parseSchedule),
    isParentPrivate: flags.has("private-parent"),
    isHosted: flags.has("no-host") ? false : flags.has("host") || hasOwnKey || hostUrl !== void 0 || void 0,
    hostUrl,
    hasOwnKey: hasOwnKey || (hostUrl === void 0 ? void 0 : false),
    isJudgeTrusted: flags.has("judge-has-no-tools")
  };
}
function oneOf(names) {
  return (flag, text) => {
    const found = names.find((name) => name === text.trim().toLowerCase());
    if (found) return found;
    throw badValue(flag, text, didYouMean(text, names) || `Give one of ${names.join(", ")}.`);
  };
}
var parseRunner = oneOf(RUNNER_NAMES);
function parseAction(flag, text) {
  if (/^\w[\w-]*\/[\w.-]+@\w[\w./-]*$/.test(text.trim())) return text.trim();
  throw badValue(flag, text, "Write it as owner/repo@ref.");
}
function parseLogin(flag, text) {
  const login = /^\s*@?(\w[\w-]*)\s*$/.exec(text)?.[1];
  if (login) return login;
  throw badValue(flag, text, "Give a person's GitHub login.");
}
function parseArgv(flag, text) {
  const line = text.trim();
  const isPlain = !/^\[|^\w+=|["'`“”‘’\\$|&;<>]/.test(line);
  const argv = isPlain ? line.split(/\s+/) : parseJson(line, array(string()));
  if (argv?.[0]) return argv;
  throw new InputError(
    `${flag} runs with no shell. Give plain words, or a JSON list such as ["sh", "-c", "a && b"].`
  );
}
var RunnerNeeded = class extends InputError {
};
function chosenBindings(config, choice) {
  const hasRoutine = choice === "routine";
  const isStep = agentOf(choice) !== void 0;
  const bindings = [...ruleBindings(config, hasRoutine), ...sweepBindings(config, hasRoutine)];
  for (const { loop, settings, subject } of runsOn(bindings, "step")) {
    if (settings.runner === void 0 && (!isStep || subject === "pull")) {
      const danger = isStep ? `, and ${choice} would run a pull request's code with a write token` : "";
      const files = config.overlay.extends ? "The overlay, with its shared file," : "The overlay";
      const unnamed = runsOn(bindings, "step").filter((one) => one.settings.runner === void 0);
      const loops = isStep ? loop : listOf(unnamed.map((one) => one.loop));
      throw new RunnerNeeded(
        `${files} names no runner for ${loops}${danger}. Under \`loops\`, give each a runner, such as "${loop}": { "runner": "builtin"${BUILTIN_SETTINGS.get(loop)?.needsAgent ? ', "agent": "agent"' : ""} }. Or turn its rule off with "loop": null, or pass --runner routine.`
      );
    }
    if (!isStep) {
      throw new RunnerNeeded(
        `The overlay leaves ${loop} to a later step. Say which: --runner claude-code-action or --runner codex.`
      );
    }
  }
  return bindings;
}
function parseExtends(flag, text) {
  if (EXTENDS.test(text.trim())) return text.trim();
  throw badValue(flag, text, "Write it as repo or repo:path.");
}

// src/setup/workflows/calls.ts
var ACTION = /^([^/]+\/loop-router@|\.\/.*loop-router\/?$)/i;
var REUSABLE = /\/\.github\/workflows\/loop-dispatch\.ya?ml@/i;
var RETIRED_ROUTER = /\bumbraco-ai-ops\/\.github\/|\broute-event\.sh\b/i;
var CLI = /\bloop-router(?:@\S+|\.mjs)?\s+(dispatch|route|reconcile|sweep|finish)\b/g;
var ROUTE_EVENT = /\broute-event\b(?!\.sh)/;
var SECRET_INPUTS = {
  "fire-url": "LOOP_DISPATCH_FIRE_URL",
  "fire-token": "LOOP_DISPATCH_TOKEN",
  "github-token": "LOOP_ROUTER_GITHUB_TOKEN"
};
function findCalls(workflows) {
  function callsIn(definedIn, callers) {
    return Object.entries(definedIn.jobs).flatMap(([jobId, job]) => {
      const conditions = conditionsOf(definedIn, jobId);
      const where = `${fileName(definedIn.path)}, job ${jobId}`;
      const site = { workflow: callers[0] ?? definedIn, definedIn, jobId, job, where };
      const callee = workflows.find(({ path }) => job.uses === `./${path}`);
      if (callee && !callers.includes(callee)) {
        return callsIn(callee, [...callers, definedIn]).map((call) => ({
          ...call,
          conditions: [...conditions, ...call.conditions]
        }));
      }
      if (REUSABLE.test(job.uses) && !RETIRED_ROUTER.test(job.uses)) {
        return [{ ...site, ...reusableCall(job), conditions }];
      }
      return job.steps.flatMap((step) => {
        const inStep = { ...site, step, conditions: [...conditions, step.if] };
        return callsInStep(step, definedIn).map((style) => ({ ...inStep, ...style }));
      });
    });
  }
  return workflows.filter(({ on }) => Object.keys(on).some((event) => event !== "workflow_call")).flatMap((workflow) => callsIn(workflow, [])).filter(({ inputs }) => !["validate", "report"].includes(inputs.get("mode") ?? ""));
}
function workerOf({ via, inputs }) {
  return via === "action" && inputs.get("worker")?.trim() || void 0;
}
function workflowsOf(calls) {
  return [...new Set(calls.map(({ workflow }) => workflow))];
}
function conditionsOf(workflow, jobId) {
  const ids = /* @__PURE__ */ new Set([jobId]);
  for (const id of ids) {
    const job = workflow.jobs[id];
    if (!/\b(always|cancelled|failure|success)\s*\(/i.test(job?.if ?? "")) {
      job?.needs.forEach((needed) => ids.add(needed));
    }
  }
  return [...ids].map((id) => workflow.jobs[id]?.if ?? "");
}
function callsInStep({ uses, run, with: inputs }, workflow) {
  const copy = /^# Made by .* --action ([^@\s]+@)/m.exec(workflow.text)?.[1];
  if (ACTION.test(uses) || copy && uses.startsWith(copy)) {
    return [{ via: "action", ...spelledOut(inputs, workflow) }];
  }
  const script = run.replaceAll(/^\s*#.*/gm, "");
  const modes = [...script.matchAll(CLI)].map(([, mode = ""]) => mode);
  if (ROUTE_EVENT.test(script)) modes.push("route");
  return modes.map((mode) => ({ via: "cli", inputs: /* @__PURE__ */ new Map([["mode", mode]]) }));
}
function spelledOut(given, { on }) {
  const mode = given.get("mode")?.trim() ?? "";
  const isInWorker = on.workflow_dispatch?.inputs.claim !== void 0 && isLeftToRun(mode, (name) => given.get(name));
  if (mode !== "auto" && !isInWorker) return { inputs: given };
  const inputs = new Map(given);
  if (!["start", "work"].includes(mode) && !given.has("worker")) inputs.set("worker", WORKER_FILE);
  if (mode === "work" || mode === "start" || mode === "finish" && !given.has("result-file")) {
    inputs.set("work-dir", "work");
  }
  if (mode === "auto") {
    const isLabel = "github.event.action == 'labeled' || github.event.action == 'opened'";
    const isSweep = `github.event.schedule == '${given.get("sweep-schedule") ?? "never"}'`;
    inputs.set("mode", `\${{ (${isLabel}) && 'dispatch' || ${isSweep} && 'sweep' || 'reconcile' }}`);
  }
  return { inputs, isSelfServing: true };
}
function reusableCall({ with: given, secrets }) {
  const inputs = new Map(given);
  for (const [input, name] of Object.entries(SECRET_INPUTS)) {
    const fallback = input === "github-token" ? " || github.token" : "";
    const passed = secrets === "inherit" ? `\${{ secrets.${name}${fallback} }}` : secrets.get(name.toLowerCase());
    if (passed) inputs.set(input, passed);
  }
  return { via: "reusable", inputs };
}

export {
  HOURLY,
  DAILY,
  longestGapHours,
  AUTH,
  AUTH_NAMES,
  authEnv,
  RUNNERS,
  RUNNER_NAMES,
  agentOf,
  PLACEHOLDER_REPO,
  EXAMPLE_ACTION,
  repoOfAction,
  readChoices,
  parseRunner,
  parseAction,
  parseLogin,
  parseArgv,
  RunnerNeeded,
  chosenBindings,
  parseExtends,
  RETIRED_ROUTER,
  findCalls,
  workerOf,
  workflowsOf
};
