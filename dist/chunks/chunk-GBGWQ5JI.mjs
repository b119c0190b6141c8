import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ACTOR,
  PAGE_INFO,
  graphqlActor,
  pageOf,
  readAll,
  repoVariables,
  timestamp
} from "./chunk-6B2WXT4P.mjs";
import {
  object,
  unknown
} from "./chunk-5WMGOXZT.mjs";

// src/github/issue-connection.ts
function connection(field, nodes, node, filter = "") {
  return { field, filter, nodes, page: pageOf(node) };
}
function select({ field, filter, nodes }, paging) {
  return `${field}(${paging}${filter}) { nodes { ${nodes} } ${PAGE_INFO} }`;
}
function pageQuery(selection) {
  return `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $name) { issue(number: $number) { page: ${selection} } }
  }`;
}
function pageReply(page) {
  return object({ repository: object({ issue: object({ page: unknown() }) }) }).transform((reply) => reply.repository.issue.page).pipe(page);
}

// src/github/body-edits.ts
var EDITS = connection(
  "userContentEdits",
  `editedAt editor ${ACTOR}`,
  object({ editedAt: timestamp, editor: graphqlActor })
);
async function readBodyEdits(github, issue) {
  const edits = await readAll(
    (after) => github.graphql({
      query: pageQuery(select(EDITS, "first: 100, after: $after")),
      variables: { ...repoVariables(issue.repo), number: issue.number, after },
      reply: pageReply(EDITS.page),
      needs: "issues: read"
    })
  );
  return toBodyEdits(edits, issue.createdAt);
}
function toBodyEdits(nodes, createdAt) {
  const edits = nodes.map(({ editor, editedAt }) => ({
    part: "body",
    actor: editor,
    at: editedAt
  }));
  const [first, ...later] = edits.toReversed().toSorted((a, b) => a.at - b.at);
  return first && later.length > 0 && first.at <= createdAt ? later : edits;
}

export {
  connection,
  select,
  pageQuery,
  pageReply,
  EDITS,
  readBodyEdits,
  toBodyEdits
};
