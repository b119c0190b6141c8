import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/sweep/text/inputs.ts
var INPUT_KINDS = ["figma", "attachment", "web", "repo", "credential"];
var NAMED = {
  figma: /\bnode[- ]?(?:id)?\W{0,3}\d+:\d+|\bnode[- ]?id\W{0,3}\d+-\d+|(?<!\b(?:a|new) )\bfigma (?:node|frame)\b/i,
  attachment: /(?<!\b(?:create|design|make|draw|produce) )\b(?:the|these|attached|see) (?:\w+ )?(?:comps|mock-?ups?)\b|\b(?:see|in|from|per|use|using) (?:the )?attach(?:ed|ment)\b/i,
  web: /\b(?:audit|review|check|scrape|crawl|screenshot|analy[sz]e) (?:the|their|our|this|that) (?:[\w'’-]+ ){0,2}(?:(?:web)?site|home ?page|landing page)\b(?! (?:copy|design|comps|mock))/i,
  repo: /\b(?:in|from|clone|of) (?:the|our|their) (?:[\w./`-]+ ){0,2}(?:repo|repository|codebase)\b/i,
  credential: /\b(?:using|use|with|needs?|rotate) (?:the|our|my) (?!wrong|same|old)(?:[\w-]+ ){0,2}(?:api key|password|credentials|access token)\b/i
};
var ADDRESS = /\bhttps?:\/\/[^\s<>)"]+|(?<![\w@./-])(?:[a-z\d-]{1,63}\.){1,4}(?:com|org|net|io|dev|app|co|ai|edu|gov|info|xyz|me|us|uk|eu|de|fr|nl|es|it|ch|se|ca|au|jp|br)\b/gi;
var ATTACHMENT = /uploads\.linear\.app|user-attachments|user-images\.|\.(?:png|jpe?g|gif|svg|pdf|zip)\b/i;
function inputsIn(prose, addresses) {
  const located = new Set(addresses.flatMap((address) => kindOf(address) ?? []));
  return INPUT_KINDS.flatMap((kind) => {
    if (!located.has(kind) && !NAMED[kind].test(prose)) return [];
    return { kind, isLocated: located.has(kind) || kind === "repo" || kind === "credential" };
  });
}
function addressesIn(text) {
  return text.match(ADDRESS) ?? [];
}
function kindOf(address) {
  if (/\/(?:issues?|pull)\/[\w-]*\d/.test(address)) return void 0;
  if (/figma\.com\//i.test(address)) return "figma";
  if (ATTACHMENT.test(address)) return "attachment";
  return /\/\/(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/./i.test(address) ? "repo" : "web";
}
var NEEDS_PERSON = /\bon (?:an?|your|my) (?:real|physical|actual) (?:device|phone|iphone|ipad|android)\b|\b(?:needs?|requires?) (?:a )?(?:human|person['’]s) (?:eyes|judge?ment|taste)\b|\beyeball (?:it|the|this)\b|(?<!\b(?:the|an|our) )\bin person\b/i;
function needOfPersonIn(prose) {
  return NEEDS_PERSON.exec(prose)?.[0];
}
function saysAttendedOnly(prose) {
  return /(?<!(?:\bnot|n['’]t|\blonger) )\battended[- ]only\b/i.test(prose);
}

export {
  INPUT_KINDS,
  inputsIn,
  addressesIn,
  needOfPersonIn,
  saysAttendedOnly
};
