import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  doctor,
  findSuppliers,
  unreachableRepoReport
} from "./chunk-LZXE6WTS.mjs";
import "./chunk-YSFV5MTH.mjs";
import "./chunk-Y53UCTNP.mjs";
import "./chunk-7WCFM7PL.mjs";
import "./chunk-NNWKYAU4.mjs";
import {
  REPOS_OPERAND,
  namedRepos,
  visitRepos
} from "./chunk-MQZ2WR2N.mjs";
import {
  REPO_FLAGS,
  connectTo,
  openSession
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-P2CKYL6N.mjs";
import {
  choicesIn
} from "./chunk-HW7PRHSW.mjs";
import "./chunk-UOJ7GEU2.mjs";
import "./chunk-RCK4VTZS.mjs";
import "./chunk-VAPHMUGN.mjs";
import {
  hasProblem,
  listOf
} from "./chunk-FGP5FZX6.mjs";
import "./chunk-LIZRPBBF.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-XCAXF4AN.mjs";
import "./chunk-5QMZMCT3.mjs";
import {
  documentOf,
  line
} from "./chunk-6PSHPV2W.mjs";
import "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import "./chunk-ATPBYPRX.mjs";
import "./chunk-S5G32BCP.mjs";
import "./chunk-PR5ZAGVW.mjs";
import {
  githubApi
} from "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import "./chunk-WHALNUEY.mjs";
import "./chunk-NQD6YO2S.mjs";
import "./chunk-PNIMKY22.mjs";
import "./chunk-IWDCXUUF.mjs";
import {
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-EUBH4E6S.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/setup/describe-doctor.ts
var KINDS = [
  { status: "not-checked", word: "Not checked", tone: void 0 },
  { status: "warning", word: "Warning", tone: "waiting" },
  { status: "problem", word: "Problem", tone: "failed" }
];
function describeDoctor(reports, { isVerbose = false } = {}) {
  const faults = faultsOf(reports);
  const shown = faults.filter(
    ({ status, check }) => isVerbose || status !== "not-checked" || check === "secrets"
  );
  return documentOf(
    isVerbose && reports.flatMap(describePassed),
    ...KINDS.flatMap(
      ({ status, word, tone }) => shown.filter((fault) => fault.status === status).map(
        ({ evidence, fix, also = [], repos }) => documentOf(
          {
            heading: `${word}: ${evidence}`,
            tone
          },
          isVerbose && also.map((text) => line(`Also: ${text}`)),
          reports.length > 1 && line(`In: ${repos.join(", ")}`),
          describeFix(fix),
          !isVerbose && also.length > 0 && status !== "not-checked" && line(`That also mends ${also.length} more, which --verbose lists.`)
        )
      )
    ),
    sumUp(reports, faults)
  );
}
function describePassed({ repo, findings }) {
  const passed = findings.filter(({ status }) => status === "ok");
  const rows = passed.map(({ check, evidence }) => [check, evidence]);
  return rows.length > 0 ? [{ heading: repo }, { header: ["Ok", "Evidence"], rows }] : [];
}
function describeFix(fix) {
  const [, text = fix, rest = ""] = /^(.*?:)((?: `[^`]+`| https?:\S+)+)$/.exec(fix) ?? [];
  const lines = rest.match(/`[^`]+`|\S+/g) ?? [];
  return [
    line({ advice: text }),
    ...lines.map((one) => ({ verbatim: `  ${one.replaceAll("`", "")}` }))
  ];
}
function faultsOf(reports) {
  const faults = /* @__PURE__ */ new Map();
  for (const { repo, findings } of reports) {
    const name = new RegExp(`(?<![\\w-])${repo.replaceAll(/\W/g, "\\$&")}(?![\\w-])`, "g");
    for (const finding of findings) {
      if (finding.status === "ok") continue;
      const [evidence, fix] = [finding.evidence, finding.fix].map(
        (text) => text.replace(name, "REPO")
      );
      const cause = `${evidence} ${fix}`.replace(/^(\S+?):\d+:\d+:/, "$1");
      const known = faults.get(cause);
      if (!known) faults.set(cause, { ...finding, repos: [repo] });
      else if (known.repos.includes(repo)) known.also = [...known.also ?? [], finding.evidence];
      else Object.assign(known, { evidence, fix, repos: [...known.repos, repo] });
    }
  }
  return [...faults.values()];
}
function sumUp(reports, faults) {
  const having = (wanted) => faults.filter(({ status }) => status === wanted);
  const counts = ["problem", "warning"].flatMap((status) => {
    const { length: length2 } = having(status);
    return length2 > 0 ? `${length2} ${status}${length2 === 1 ? "" : "s"}` : [];
  });
  const who = reports.length === 1 ? reports[0]?.repo : `${reports.length} repos`;
  if (counts.length > 0) {
    const sick = new Set([...having("problem"), ...having("warning")].flatMap(({ repos }) => repos));
    const where = reports.length > 1 ? `, in ${sick.size} of them` : "";
    return [{ heading: `${who}: ${listOf(counts)}${where}.` }];
  }
  const { length } = having("not-checked");
  const text = length > 0 ? `no problem found, and ${length} not checked (see --verbose)` : "all is well";
  return [{ heading: `${who}: ${text}.`, tone: "done" }];
}

// src/cli/commands/doctor.ts
var command = defineCommand({
  summary: "Check how each repo is set up, and say how to fix what is wrong. It starts no loop.",
  operands: REPOS_OPERAND,
  flags: {
    probe: { help: "Also show that a journal ref can be created only once, then remove it." },
    verbose: { help: "Also show what is in order, and what could not be checked." },
    ...REPO_FLAGS
  },
  example: "'acme/*' --probe",
  async run(args, terminal) {
    const names = namedRepos(args, terminal);
    const shared = openSession(terminal);
    const suppliers = await findSuppliers(shared, names);
    const reports = await visitRepos(terminal, names, {
      async visit(repo, session) {
        const supplier = session.isByPattern && suppliers.find((one) => sameRepo(one.repo, repo));
        if (supplier && !choicesIn(await githubApi(session.client).readWorkflowFiles(repo))) {
          return supplier;
        }
        const quiet = { ...session, terminal: { ...terminal, stderr: { write() {
        } } } };
        return doctor(await connectTo(quiet, args, repo), { probe: args.has("probe") });
      },
      onError: unreachableRepoReport,
      session: shared
    });
    const repos = reports.filter((one) => "findings" in one);
    const skipped = reports.filter((one) => "holds" in one);
    const document = [
      ...skipped.map(
        ({ repo, holds }) => line(`Skipped ${repo}, which holds ${holds}. Name it to check it.`)
      ),
      ...describeDoctor(repos, { isVerbose: args.has("verbose") })
    ];
    const hasFailed = repos.some(hasProblem);
    return printReport(terminal, args, {
      data: { repos, ...skipped.length > 0 && { skipped } },
      document,
      hasFailed
    });
  }
});
export {
  command
};
