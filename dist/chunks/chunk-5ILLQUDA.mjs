import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inBatches,
  readEach
} from "./chunk-3NERWTER.mjs";
import {
  INPUT_KINDS
} from "./chunk-QJNGS6QB.mjs";
import {
  EDITS,
  connection,
  pageQuery,
  pageReply,
  select,
  toBodyEdits
} from "./chunk-GBGWQ5JI.mjs";
import {
  ACTOR,
  PAGE_INFO,
  actorGate,
  changeLabels,
  graphqlActor,
  hasLabel,
  listSubjects,
  markerOf,
  pageOf,
  policyOf,
  readAccess,
  readAll,
  repoPath,
  repoVariables,
  sameLogin,
  timestamp,
  upsertComment
} from "./chunk-6B2WXT4P.mjs";
import {
  resolveTarget
} from "./chunk-XU54JB7V.mjs";
import {
  LinearError
} from "./chunk-KKVZCI22.mjs";
import {
  iso_exports
} from "./chunk-HFQYFNVT.mjs";
import {
  pass,
  stop,
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  DAY_MS
} from "./chunk-4YNDNZVS.mjs";
import {
  LOOPS
} from "./chunk-SCSXCNMC.mjs";
import {
  sameLabel
} from "./chunk-B5JYZMKB.mjs";
import {
  _enum,
  array,
  boolean,
  literal,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-5WMGOXZT.mjs";
import {
  InputError,
  sameRepo
} from "./chunk-WVLXA7WV.mjs";
import {
  quote
} from "./chunk-ASEIRBYE.mjs";

// src/github/subject-states.ts
var NAMES_PER_QUERY = 100;
var stateReply = record(
  string(),
  object({
    found: object({ issue: string().optional(), pull: string().optional() }).nullable()
  }).nullable()
);
async function readSubjectStates(github, names) {
  const states = /* @__PURE__ */ new Map();
  for (const batch of inBatches(names, NAMES_PER_QUERY)) {
    const fields = batch.map((full, index) => {
      const [owner, name, number2] = full.split(/[/#]/);
      return `d${index}: repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(name)}) {
        found: issueOrPullRequest(number: ${Number(number2)}) {
          ... on Issue { issue: state } ... on PullRequest { pull: state }
        }
      }`;
    });
    const query = `query { ${fields.join("\n")} }`;
    const reply = await github.graphql({
      query,
      reply: stateReply,
      needs: "issues: read",
      tolerates: ["NOT_FOUND", "FORBIDDEN"]
    });
    for (const [index, name] of batch.entries()) {
      const { issue: issue3, pull } = reply[`d${index}`]?.found ?? {};
      if ((issue3 ?? pull) === "OPEN") states.set(name, "open");
      else if (issue3 ?? pull) states.set(name, pull === "CLOSED" ? "abandoned" : "closed");
    }
  }
  return states;
}

// src/sweep/ticket.ts
var STAGES = ["todo", "in_progress", "in_review", "blocked"];
var COMMENTS_PER_PAGE = 10;

// src/github/ticket-queries.ts
var RELATED = "number state repository { nameWithOwner }";
var EVENT = `createdAt actor ${ACTOR}`;
var named = object({ name: string() });
var related = object({
  number: number(),
  state: string(),
  repository: object({ nameWithOwner: string() })
}).transform(({ number: number2, state, repository }) => ({
  name: `${repository.nameWithOwner}#${number2}`,
  isOpen: state === "OPEN"
})).nullable();
var LABELS = connection("labels", "name", named);
var BLOCKED_BY = connection("blockedBy", RELATED, related);
var BLOCKING = connection("blocking", RELATED, related);
var EVENTS = connection(
  "timelineItems",
  `__typename
    ... on LabeledEvent { ${EVENT} label { name } }
    ... on UnlabeledEvent { ${EVENT} label { name } }
    ... on RenamedTitleEvent { ${EVENT} }`,
  object({
    __typename: _enum(["LabeledEvent", "UnlabeledEvent", "RenamedTitleEvent"]),
    createdAt: timestamp,
    actor: graphqlActor,
    label: named.optional()
  }),
  ", itemTypes: [LABELED_EVENT, UNLABELED_EVENT, RENAMED_TITLE_EVENT]"
);
function selectComments(before = "") {
  return `comments(last: ${COMMENTS_PER_PAGE}${before}) {
    nodes { id body createdAt viewerDidAuthor author ${ACTOR} }
    pageInfo { hasNextPage: hasPreviousPage endCursor: startCursor }
  }`;
}
var commentsPage = pageOf(
  object({
    id: string(),
    body: string(),
    createdAt: timestamp,
    viewerDidAuthor: boolean(),
    author: graphqlActor
  })
);
var LIST_QUERY = `query ($owner: String!, $name: String!, $label: String!, $after: String) {
  repository(owner: $owner, name: $name) {
    issues(first: 100, after: $after, states: [OPEN], labels: [$label]) {
      nodes { number milestone { title } ${select(LABELS, "first: 100")} }
      ${PAGE_INFO}
    }
  }
}`;
var listReply = object({
  repository: object({
    issues: pageOf(
      object({
        number: number(),
        milestone: object({ title: string() }).nullable(),
        labels: LABELS.page
      })
    )
  })
}).transform((reply) => reply.repository.issues);
function issuesQuery(numbers) {
  const issues = numbers.map(
    (number2) => `i${Number(number2)}: issue(number: ${Number(number2)}) { ...ticket }`
  );
  return `query ($owner: String!, $name: String!) {
    repository(owner: $owner, name: $name) { ${issues.join(" ")} }
  }
  fragment ticket on Issue {
    number url title body state createdAt updatedAt
    issueType { name }
    milestone { title dueOn }
    subIssuesSummary { total }
    assignees(first: 10) { nodes { login } }
    ${[LABELS, BLOCKED_BY, BLOCKING, EDITS, EVENTS].map((one) => select(one, "first: 20")).join("\n")}
    ${selectComments()}
  }`;
}
var issue = object({
  number: number(),
  url: string(),
  title: string(),
  body: string(),
  state: string(),
  createdAt: timestamp,
  updatedAt: timestamp,
  issueType: named.nullable(),
  milestone: object({ title: string(), dueOn: timestamp.nullable() }).nullable(),
  subIssuesSummary: object({ total: number() }),
  assignees: object({ nodes: array(object({ login: string() })) }),
  labels: LABELS.page,
  blockedBy: BLOCKED_BY.page,
  blocking: BLOCKING.page,
  userContentEdits: EDITS.page,
  timelineItems: EVENTS.page,
  comments: commentsPage
});
var issuesReply = object({ repository: record(string(), unknown()) }).transform(({ repository }) => Object.entries(repository).filter(([, raw]) => raw !== null)).transform(
  (found) => new Map(found.map(([alias, raw]) => [alias.slice(1), () => issue.parse(raw)]))
);

// src/github/tickets.ts
var SWEEP_TOPIC = "sweep";
var ISSUES_PER_QUERY = 100;
var EVENT_TYPES = {
  LabeledEvent: "labeled",
  UnlabeledEvent: "unlabeled",
  RenamedTitleEvent: "renamed"
};
var IssueReader = class {
  #github;
  #repo;
  #policy;
  constructor(github, repo, policy) {
    this.#github = github;
    this.#repo = repo;
    this.#policy = policy;
  }
  async list(label, only) {
    const issues = await readAll(
      (after) => this.#ask(LIST_QUERY, listReply, { label, after })
    );
    const listings = [];
    for (const { number: number2, milestone, labels: first } of issues) {
      const labels2 = (await this.#all(number2, LABELS, first)).map(({ name }) => name);
      if (!only.stage || hasLabel({ labels: labels2 }, this.#policy.states.todo)) {
        listings.push(this.#listing(number2, labels2, milestone?.title));
      }
    }
    return listings;
  }
  read(ids) {
    return readEach(
      inBatches(ids, ISSUES_PER_QUERY),
      (numbers) => this.#readBatch(numbers),
      async (parse) => this.#complete(parse())
    );
  }
  async readAllComments({ id: id2 }) {
    const query = pageQuery(selectComments(", before: $after"));
    const reply = pageReply(commentsPage);
    return toComments(
      await readAll((after) => this.#ask(query, reply, { number: Number(id2), after }))
    );
  }
  /** A relation into a repo that is closed to us must not spoil the other issues of its batch. */
  async #readBatch(numbers) {
    const ask = (some, tolerates) => this.#ask(issuesQuery(some), issuesReply, { tolerates });
    const found = await ask(numbers, ["NOT_FOUND", "FORBIDDEN"]);
    const absent = numbers.filter((number2) => !found.has(number2));
    return absent.length > 0 ? new Map([...found, ...await ask(absent, ["NOT_FOUND"])]) : found;
  }
  async #complete(issue3) {
    const { number: number2, url, title, body, createdAt, updatedAt, milestone } = issue3;
    const all = (connection2, first) => this.#all(number2, connection2, first);
    const labels2 = (await all(LABELS, issue3.labels)).map(({ name }) => name);
    const events = (await all(EVENTS, issue3.timelineItems)).map(
      (item, id2) => ({
        id: id2,
        type: EVENT_TYPES[item["__typename"]],
        actor: item.actor,
        at: item.createdAt,
        label: item.label?.name
      })
    );
    const has = (label) => hasLabel({ labels: labels2 }, label);
    return {
      url,
      ...this.#listing(number2, labels2, milestone?.title),
      title,
      body,
      createdAt,
      updatedAt,
      labels: labels2,
      events,
      isOpen: issue3.state === "OPEN",
      stage: STAGES.findLast((stage) => has(this.#policy.states[stage])),
      assignees: issue3.assignees.nodes.map(({ login }) => login),
      hasChildren: issue3.subIssuesSummary.total > 0,
      type: issue3.issueType?.name,
      priority: this.#policy.labels.priorities.findIndex(has) + 1 || void 0,
      dueAt: milestone?.dueOn ?? void 0,
      attachments: [],
      blockedBy: (await all(BLOCKED_BY, issue3.blockedBy)).map((blocker) => {
        if (!blocker) throw new Error("It is blocked by an issue that the token cannot see.");
        return { name: blocker.name, state: blocker.isOpen ? "open" : "closed" };
      }),
      blocks: (await all(BLOCKING, issue3.blocking)).flatMap(
        (waiter) => waiter?.isOpen ? waiter.name : []
      ),
      comments: toComments(issue3.comments.nodes),
      hasMoreComments: issue3.comments.next !== void 0,
      bodyEdits: toBodyEdits(await all(EDITS, issue3.userContentEdits), createdAt),
      moves: movesIn(events, this.#policy.states)
    };
  }
  #all(number2, connection2, first) {
    const query = pageQuery(select(connection2, "first: 100, after: $after"));
    return readAll(
      (after) => this.#ask(query, pageReply(connection2.page), { number: number2, after }),
      first
    );
  }
  #listing(number2, labels2, project) {
    const teams = labels2.flatMap((label) => /^team:\s*(.+)/i.exec(label)?.[1] ?? []);
    return { id: String(number2), name: `${this.#repo}#${number2}`, teams, project };
  }
  #ask(query, reply, { tolerates = ["NOT_FOUND"], ...more }) {
    const variables = { ...repoVariables(this.#repo), ...more };
    return this.#github.graphql({ query, variables, reply, needs: "issues: read", tolerates });
  }
};
function toComments(nodes) {
  return nodes.map(({ id: id2, body, author, createdAt: at, viewerDidAuthor }) => {
    const isOurs = viewerDidAuthor && body.startsWith(markerOf(SWEEP_TOPIC));
    return { id: id2, body, author, at, isOurs };
  }).toSorted((a, b) => a.at - b.at);
}
function movesIn(events, states) {
  const on = /* @__PURE__ */ new Set();
  const moves = [];
  for (const { type, label = "", at } of events) {
    const changed = STAGES.find((stage2) => sameLabel(states[stage2], label));
    if (!changed) continue;
    if (type === "labeled") on.add(changed);
    else on.delete(changed);
    const stage = STAGES.findLast((one) => on.has(one));
    if (stage && stage !== moves.at(-1)?.stage) moves.push({ stage, at });
  }
  return moves;
}

// src/github/tracker.ts
var WRITE = { needs: "issues: write", reply: unknown() };
function githubTracker({ github, repo, policy, checkActor }) {
  const reader = new IssueReader(github, repo, policy);
  const setAssignee = (method, id2, login) => {
    const path = repoPath(repo, "issues", id2, "assignees");
    return github.send({ ...WRITE, method, path, body: { assignees: [login] }, repeatable: true });
  };
  return {
    ownRepo: repo,
    list: (label, only) => reader.list(label, only),
    read: (ids) => reader.read(ids),
    readAllComments: (ticket) => reader.readAllComments(ticket),
    checkActor,
    // GitHub ignores, without a word, an assignee who has no access.
    async findProblems() {
      const { owner, automation } = policy.people;
      const problems = [];
      for (const login of [owner, automation].filter((one) => one !== void 0)) {
        const reply = unknown().transform(() => true);
        const exists = await github.find({
          path: repoPath(repo, "assignees", login),
          reply,
          needs: "issues: read"
        });
        if (!exists) problems.push(`${login} cannot be assigned in ${repo}.`);
      }
      return problems;
    },
    findId(name) {
      const [, named3 = repo, number2] = /^(?:(.+\/.+)#|#)?(\d+)$/.exec(name) ?? [];
      return Promise.resolve(sameRepo(named3, repo) ? number2 : void 0);
    },
    async change(ticket, { stage, addLabel, removeLabel, assign, unassign, isUrgent }) {
      const isAssigned = (login) => ticket.assignees.some((one) => sameLogin(one, login));
      if (assign && !isAssigned(assign)) await setAssignee("POST", ticket.id, assign);
      if (unassign && isAssigned(unassign)) await setAssignee("DELETE", ticket.id, unassign);
      const [urgent, ...lesser] = isUrgent ? policy.labels.priorities : [];
      const otherStages = STAGES.filter((one) => stage && one !== stage).map(
        (one) => policy.states[one]
      );
      await changeLabels(
        github,
        { repo, number: Number(ticket.id), labels: ticket.labels },
        {
          add: [stage && policy.states[stage], addLabel, urgent].flatMap((label) => label ?? []),
          remove: [...otherStages, ...lesser, removeLabel].flatMap((label) => label ?? [])
        }
      );
    },
    say: ({ id: id2 }, markdown) => upsertComment(github, { repo, number: Number(id2) }, { topic: SWEEP_TOPIC, markdown }),
    async noteFriction(place, { title, evidence }) {
      const open = await listSubjects(github, place, { state: "open" });
      const note = open.find((issue3) => issue3.kind === "issue" && issue3.title === title);
      const path = note ? repoPath(place, "issues", note.number, "comments") : repoPath(place, "issues");
      const said = array(object({ body: string().default("") }));
      const earlier = note ? [note, ...await github.list({ path, reply: said, needs: "issues: read" })] : [];
      if (earlier.some(({ body: body2 }) => body2 === evidence)) return;
      const body = note ? { body: evidence } : { title, body: evidence };
      await github.send({ ...WRITE, method: "POST", path, body, repeatable: false });
    }
  };
}

// src/linear/queries.ts
var id = object({ id: string() });
var named2 = object({ name: string() });
var USER = "{ email app isMe }";
var user = object({ email: string(), app: boolean(), isMe: boolean() }).nullable();
var RELATED2 = "{ identifier state { type } }";
var related2 = object({ identifier: string(), state: object({ type: string() }) });
function ofIssue(field, sizes, nodes, node) {
  const select2 = (paging) => `${field}(${paging}) { nodes { ${nodes} } ${PAGE_INFO} }`;
  const page = pageOf(node);
  return {
    page,
    selection: select2(`first: ${sizes[0]}`),
    query: `query ($id: String!, $after: String) { issue(id: $id) { page: ${select2(`first: ${sizes[1]}, after: $after`)} } }`,
    reply: object({ issue: object({ page: unknown() }) }).transform((reply) => reply.issue.page).pipe(page)
  };
}
var labels = ofIssue("labels", [10, 50], "id name", id.extend(named2.shape));
var attachments = ofIssue("attachments", [4, 50], "url", object({ url: string() }));
var inverseRelations = ofIssue(
  "inverseRelations",
  [5, 50],
  `type issue ${RELATED2}`,
  object({ type: string(), issue: related2 })
);
var relations = ofIssue(
  "relations",
  [5, 50],
  `type relatedIssue ${RELATED2}`,
  object({ type: string(), relatedIssue: related2 })
);
var comments = ofIssue(
  "comments",
  [COMMENTS_PER_PAGE, COMMENTS_PER_PAGE],
  `id body createdAt user ${USER}`,
  id.extend({ body: string(), createdAt: timestamp, user })
);
var history = ofIssue(
  "history",
  [12, 100],
  `createdAt addedLabelIds actor ${USER} fromState { name } toState { name }`,
  object({
    createdAt: timestamp,
    addedLabelIds: array(string()).nullable(),
    actor: user,
    fromState: named2.nullable(),
    toState: named2.nullable()
  })
);
function ofWorkspace(field, filter, size, nodes, node) {
  return {
    query: `query ($filter: ${filter}, $after: String, $archived: Boolean) {
      page: ${field}(first: ${size}, after: $after, filter: $filter, includeArchived: $archived) { nodes { ${nodes} } ${PAGE_INFO} }
    }`,
    reply: object({ page: unknown() }).transform((reply) => reply.page).pipe(pageOf(node))
  };
}
var LISTED = "id identifier team { id key name } project { name }";
var listed = id.extend({
  identifier: string(),
  team: id.extend({ key: string(), name: string() }),
  project: named2.nullable()
});
var listIssues = ofWorkspace("issues", "IssueFilter", 250, LISTED, listed);
var issueStates = ofWorkspace(
  "issues",
  "IssueFilter",
  100,
  "id identifier state { type }",
  related2.extend(id.shape)
);
var issue2 = listed.extend({
  url: string(),
  title: string(),
  description: string().nullable(),
  priority: number(),
  estimate: number().nullable(),
  dueDate: iso_exports.date().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
  state: named2.extend({ type: string() }),
  assignee: object({ email: string() }).nullable(),
  creator: user,
  children: object({ nodes: array(id) }),
  labels: labels.page,
  attachments: attachments.page,
  inverseRelations: inverseRelations.page,
  relations: relations.page,
  comments: comments.page,
  history: history.page
});
var ISSUES_PER_READ = 50;
var readIssues = ofWorkspace(
  "issues",
  "IssueFilter",
  ISSUES_PER_READ,
  `${LISTED} url title description priority estimate dueDate createdAt updatedAt
    state { name type } assignee { email } creator ${USER} children(first: 1) { nodes { id } }
    ${[labels, attachments, inverseRelations, relations, comments, history].map(({ selection }) => selection).join("\n")}`,
  issue2
);
var ofTeam = id.extend({ name: string(), team: id.extend({ key: string() }).nullable() });
var directoryUser = id.extend({ email: string() });
var directoryLabel = ofTeam.extend({ isGroup: boolean() });
var OF_TEAM = "id name team { id key }";
var moreStates = ofWorkspace("workflowStates", "WorkflowStateFilter", 250, OF_TEAM, ofTeam);
var moreLabels = ofWorkspace(
  "issueLabels",
  "IssueLabelFilter",
  250,
  `${OF_TEAM} isGroup`,
  directoryLabel
);
var directory = {
  query: `query ($users: UserFilter, $states: WorkflowStateFilter, $labels: IssueLabelFilter) {
    users(first: 10, filter: $users) { nodes { id email } }
    states: workflowStates(first: 250, filter: $states) { nodes { ${OF_TEAM} } ${PAGE_INFO} }
    labels: issueLabels(first: 250, filter: $labels) { nodes { ${OF_TEAM} isGroup } ${PAGE_INFO} }
  }`,
  reply: object({
    users: object({ nodes: array(directoryUser) }),
    states: pageOf(ofTeam),
    labels: pageOf(directoryLabel)
  })
};
var findTeams = ofWorkspace("teams", "TeamFilter", 1, "id", id);
var findNotes = ofWorkspace(
  "issues",
  "IssueFilter",
  1,
  "id description",
  id.extend({ description: string().nullable() })
);
function mutation(field, input, takesId) {
  const [declared, passed] = takesId ? ["$id: String!, ", "id: $id, "] : ["", ""];
  return {
    query: `mutation (${declared}$input: ${input}!) { result: ${field}(${passed}input: $input) { success } }`,
    reply: object({ result: object({ success: literal(true) }) })
  };
}
var updateIssue = mutation("issueUpdate", "IssueUpdateInput", true);
var createIssue = mutation("issueCreate", "IssueCreateInput", false);
var updateComment = mutation("commentUpdate", "CommentUpdateInput", true);
var createComment = mutation("commentCreate", "CommentCreateInput", false);

// src/linear/tickets.ts
var CLOSED_TYPES = ["completed", "canceled", "duplicate"];
var MARKER = "loop-router:v1:sweep";
function toListing({ id: id2, identifier, team, project }) {
  return { id: id2, name: identifier, teams: [team.key, team.name], project: project?.name };
}
async function toTicket(linear, issue3, policy) {
  const { id: id2, url, title, createdAt, updatedAt, state } = issue3;
  const all = (connection2, first) => readAll((after) => linear(connection2, { id: id2, after }), first);
  const stageOf = (name = "") => STAGES.find((stage) => sameLabel(policy.states[stage], name));
  const labels2 = await all(labels, issue3.labels);
  const history2 = (await all(history, issue3.history)).toSorted(
    (a, b) => a.createdAt - b.createdAt
  );
  const blockers = (await all(inverseRelations, issue3.inverseRelations)).filter(isBlocking);
  const blocked = (await all(relations, issue3.relations)).filter(isBlocking);
  const events = labels2.map(({ id: labelId, name: label }, index) => {
    const added = history2.findLast((entry) => entry.addedLabelIds?.includes(labelId));
    const actor = toActor(added ? added.actor : issue3.creator);
    return { id: index, type: "labeled", label, actor, at: added?.createdAt ?? createdAt };
  });
  const moves = history2.flatMap(({ fromState, toState, createdAt: at }, index) => {
    const isFirst = index === history2.findIndex((entry) => entry.toState);
    const stages = [isFirst ? stageOf(fromState?.name) : void 0, stageOf(toState?.name)];
    return stages.flatMap(
      (stage, position) => stage ? { stage, at: position === 0 ? createdAt : at } : []
    );
  });
  return {
    url,
    ...toListing(issue3),
    title,
    createdAt,
    updatedAt,
    events,
    moves,
    body: issue3.description ?? "",
    isOpen: stateOf(issue3) === "open",
    stage: stageOf(state.name),
    labels: labels2.map(({ name }) => name),
    assignees: issue3.assignee ? [issue3.assignee.email] : [],
    hasChildren: issue3.children.nodes.length > 0,
    // 0 is no priority, not the highest.
    priority: issue3.priority || void 0,
    dueAt: issue3.dueDate === null ? void 0 : Date.parse(issue3.dueDate) + DAY_MS - 1,
    estimate: issue3.estimate ?? void 0,
    attachments: (await all(attachments, issue3.attachments)).map((one) => one.url),
    blockedBy: blockers.map(({ issue: other }) => ({
      name: other.identifier,
      state: stateOf(other)
    })),
    blocks: blocked.flatMap(
      ({ relatedIssue: other }) => stateOf(other) === "open" ? other.identifier : []
    ),
    comments: toComments2(issue3.comments.nodes),
    hasMoreComments: issue3.comments.next !== void 0,
    bodyEdits: []
  };
}
function isBlocking({ type }) {
  return type === "blocks";
}
function stateOf({ state }) {
  return CLOSED_TYPES.includes(state.type) ? "closed" : "open";
}
function toActor(user2) {
  return user2 ? { login: user2.email, isBot: user2.app } : { login: "an integration", isBot: true };
}
function toComments2(nodes) {
  return nodes.map(({ id: id2, body, user: user2, createdAt: at }) => {
    const isOurs = user2?.isMe === true && body.trimEnd().endsWith(`\`${MARKER}\``);
    return { id: id2, body, at, author: toActor(user2), isOurs };
  }).toSorted((a, b) => a.at - b.at);
}
async function findIssues(linear, names) {
  const found = /* @__PURE__ */ new Map();
  for (const batch of inBatches(names, 100)) {
    const or = batch.map((name) => {
      const [key, number2] = name.split("-");
      return { and: [{ team: { key: { eq: key } } }, { number: { eq: Number(number2) } }] };
    });
    const issues = await readAll(
      (after) => linear(issueStates, { filter: { or }, after, archived: true })
    );
    for (const issue3 of issues) found.set(issue3.identifier, { id: issue3.id, state: stateOf(issue3) });
  }
  return found;
}

// src/linear/directory.ts
async function readDirectory(linear, policy) {
  const isFleet = policy.strategy === "fleet";
  const wanted = {
    users: [policy.people.owner, policy.people.automation].flatMap((email) => email ?? []),
    states: isFleet ? STAGES.map((stage) => policy.states[stage]) : [],
    labels: [
      ...policy.lanes.map(({ label }) => label),
      isFleet ? policy.labels.human : policy.labels.escalated
    ]
  };
  const anyOf = (field, values) => values.length === 0 ? { [field]: { in: [] } } : { or: values.map((value) => ({ [field]: { eqIgnoreCase: value } })) };
  const filters = {
    users: anyOf("email", wanted.users),
    states: anyOf("name", wanted.states),
    labels: anyOf("name", wanted.labels)
  };
  const first = await linear(directory, filters);
  const states = await readAll(
    (after) => linear(moreStates, { filter: filters.states, after }),
    first.states
  );
  const labels2 = (await readAll(
    (after) => linear(moreLabels, { filter: filters.labels, after }),
    first.labels
  )).filter(({ isGroup }) => !isGroup);
  const userId = (email) => first.users.nodes.find((user2) => sameLogin(user2.email, email))?.id;
  const missing = (kind, names, known) => names.filter((name) => !known.some((one) => sameLabel(one.name, name))).map((name) => `Linear has no ${kind} ${quote(name)}.`);
  const idIn = (known) => (name, teamKey) => {
    const alike = known.filter((one) => sameLabel(one.name, name));
    return (alike.find(({ team }) => team?.key === teamKey) ?? alike.find(({ team }) => !team))?.id;
  };
  return {
    userId,
    stateId: idIn(states),
    labelId: idIn(labels2),
    problems: [
      ...wanted.users.filter((email) => !userId(email)).map((email) => `Linear has no member ${email}.`),
      ...missing("state", wanted.states, states),
      ...missing("label", wanted.labels, labels2)
    ]
  };
}

// src/linear/tracker.ts
var OPEN = { type: { nin: CLOSED_TYPES } };
var URGENT = 1;
function linearTracker(linear, policy) {
  let known;
  const directory2 = async () => known ??= await readDirectory(linear, policy);
  const readAllComments = async ({ id: id2 }) => toComments2(await readAll((after) => linear(comments, { id: id2, after })));
  return {
    readAllComments,
    findProblems: async () => (await directory2()).problems,
    findId: async (name) => {
      const identifier = name.toUpperCase();
      return /^[A-Z\d]+-\d+$/.test(identifier) ? (await findIssues(linear, [identifier])).get(identifier)?.id : void 0;
    },
    async list(label, { stage }) {
      const state = stage ? { name: { eqIgnoreCase: policy.states[stage] } } : OPEN;
      const filter = { state, labels: { some: { name: { eqIgnoreCase: label } } } };
      return (await readAll((after) => linear(listIssues, { filter, after }))).map(
        toListing
      );
    },
    read: (ids) => readEach(
      inBatches(ids, ISSUES_PER_READ),
      async (batch) => {
        const { nodes } = await linear(readIssues, { filter: { id: { in: batch } } });
        return new Map(nodes.map((issue3) => [issue3.id, issue3]));
      },
      (issue3) => toTicket(linear, issue3, policy)
    ),
    checkActor: (actor) => Promise.resolve(memberGate(actor, policy)),
    async change(ticket, { stage, addLabel, removeLabel, assign, unassign, isUrgent }) {
      const ids = idsFor(ticket, await directory2());
      if (stage === "in_progress") {
        for (const later of STAGES) ids.state(policy.states[later]);
        ids.label(policy.labels.human);
      }
      const isUnassigned = unassign && ticket.assignees.some((email) => sameLogin(email, unassign));
      const nobody = isUnassigned ? null : void 0;
      const input = {
        stateId: stage && stage !== ticket.stage ? ids.state(policy.states[stage]) : void 0,
        // These two leave every other label alone, which `labelIds` would not.
        addedLabelIds: addLabel && [ids.label(addLabel)],
        removedLabelIds: removeLabel && [ids.label(removeLabel)],
        assigneeId: assign ? ids.user(assign) : nobody,
        priority: isUrgent ? URGENT : void 0
      };
      if (Object.values(input).some((value) => value !== void 0)) {
        await linear(updateIssue, { id: ticket.id, input });
      }
    },
    async say(ticket, markdown) {
      const body = `${markdown}

\`${MARKER}\``;
      const own = (await readAllComments(ticket)).find(({ isOurs }) => isOurs);
      if (!own) await linear(createComment, { input: { issueId: ticket.id, body } });
      else if (own.body !== body) {
        await linear(updateComment, { id: own.id, input: { body } });
      }
    },
    async noteFriction(key, { title, evidence }) {
      const team = { key: { eqIgnoreCase: key } };
      const [note] = (await linear(findNotes, { filter: { team, state: OPEN, title: { eq: title } } })).nodes;
      if (note) {
        const earlier = [note.description, ...(await readAllComments(note)).map(({ body }) => body)];
        if (!earlier.includes(evidence)) {
          await linear(createComment, { input: { issueId: note.id, body: evidence } });
        }
        return;
      }
      const [found] = (await linear(findTeams, { filter: team })).nodes;
      if (!found) throw new LinearError("other", `has no team ${quote(key)}.`);
      await linear(createIssue, {
        input: { teamId: found.id, title, description: evidence }
      });
    }
  };
}
function memberGate({ login, isBot }, { allow }) {
  const isListed = allow?.some((email) => sameLogin(email, login));
  if (isListed) return pass("actor", `${login} is in sweep.allow.`);
  if (!allow && !isBot) return pass("actor", `${login} is a member.`);
  const message = `${login} is ${isBot ? "not a person, and " : ""}not in sweep.allow.`;
  const next = "Someone who is allowed must apply the label again.";
  return stop("actor", verdict(isBot ? "bot-not-allowed" : "role-too-low", message, next));
}
function idsFor({ teams: [team = ""] }, directory2) {
  const need = (what, id2) => {
    if (id2 === void 0) throw new LinearError("other", `has no ${what} for the team ${team}.`);
    return id2;
  };
  return {
    state: (name) => need(`state ${quote(name)}`, directory2.stateId(name, team)),
    label: (name) => need(`label ${quote(name)}`, directory2.labelId(name, team)),
    user: (email) => need(`member ${email}`, directory2.userId(email))
  };
}

// src/sweep/policy.ts
var STATES = {
  linear: { todo: "Todo", in_progress: "In Progress", in_review: "In Review", blocked: "Blocked" },
  github: {
    todo: "status:todo",
    in_progress: "status:in-progress",
    in_review: "status:in-review",
    blocked: "status:blocked"
  }
};
function sweepPolicy({ overlay, labels: loopLabels }, repo) {
  const { tracker, strategy, people, owner_repo = repo, ...sweep } = overlay.sweep ?? {};
  if (!tracker || !strategy || !people) {
    throw new InputError(
      "The overlay sets up no sweep. Give `sweep` a tracker, a strategy and people."
    );
  }
  if (!sameRepo(owner_repo, repo)) {
    throw new InputError(
      `${owner_repo} sweeps this workspace, and ${repo} shares no journal with it. Sweep there.`
    );
  }
  const grant = sweep.labels?.grant ?? "auto";
  const lanes = Object.entries(
    strategy === "one" ? { one: { label: grant } } : sweep.lanes ?? {}
  ).map(([name, lane]) => ({ name, label: `exec:${name}`, reaches: INPUT_KINDS, ...lane }));
  const usualOthers = ["exec:code", "exec:propose-only", loopLabels.ready, loopLabels.in_progress];
  const labels2 = {
    escalated: "escalated",
    human: "exec:human",
    other_executors: usualOthers.filter(
      (label) => !lanes.some((lane) => sameLabel(lane.label, label))
    ),
    attended_only: "dispatch:attended-only",
    triage: "needs-triage",
    epics: ["epic", "tracking"],
    priorities: ["urgent", "high", "medium", "low"].map((level) => `priority:${level}`),
    sizes: ["xs", "s", "m", "l", "xl"].map((size) => `size:${size}`),
    ...sweep.labels
  };
  const states = { ...STATES[tracker], ...sweep.states };
  const usual = { time_zone: "UTC", max_attempts: 3, excluded_teams: new Array() };
  return { ...usual, ...sweep, tracker, strategy, people, lanes, labels: labels2, states };
}

// src/sweep/backlog.ts
function openBacklog(pipeline) {
  const { github, repo, config, linear } = pipeline;
  const policy = sweepPolicy(config, repo);
  const target = resolveTarget(repo, config.facts, pipeline.target);
  if (policy.tracker === "linear") {
    if (!linear) {
      throw new InputError("The tracker is Linear, and there is no key. Set LINEAR_API_KEY.");
    }
    return { pipeline, policy, target, tracker: linearTracker(linear, policy) };
  }
  const checked = /* @__PURE__ */ new Map();
  const checkActor = (actor) => {
    const check = checked.get(actor.login) ?? readAccess(pipeline, { repo, target }, actor).then(
      (access) => actorGate(access, policyOf(config, LOOPS.fleet))
    );
    checked.set(actor.login, check);
    return check;
  };
  return { pipeline, policy, target, tracker: githubTracker({ github, repo, policy, checkActor }) };
}
async function readStates({ pipeline }, names) {
  const onGitHub = names.filter((name) => name.includes("/"));
  const onLinear = names.filter((name) => !name.includes("#"));
  const states = await readSubjectStates(pipeline.github, onGitHub);
  const issues = pipeline.linear ? await findIssues(pipeline.linear, onLinear) : [];
  for (const [name, { state }] of issues) states.set(name, state);
  return states;
}
async function readTicket({ tracker }, id2) {
  const ticket = (await tracker.read([id2])).get(id2);
  if (ticket instanceof Error) throw ticket;
  return ticket;
}
function ticketKey(id2) {
  return `ticket-${id2}`;
}
function numberOf({ policy }, id2) {
  return policy.tracker === "github" ? Number(id2) : void 0;
}
function decide(backlog, { ticket, lane, checks = [] }, why) {
  const { pipeline, target, policy } = backlog;
  const { id: id2, name, title, url } = ticket;
  const where = { repo: pipeline.repo, number: numberOf(backlog, id2), target };
  const laneName = policy.strategy === "fleet" ? lane?.name : void 0;
  return { ticket: name, ...why, ...where, loop: LOOPS.fleet, lane: laneName, title, url, checks };
}

export {
  sweepPolicy,
  openBacklog,
  readStates,
  readTicket,
  ticketKey,
  numberOf,
  decide
};
