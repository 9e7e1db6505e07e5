import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compareText, splitLines } from "@gromit/text/internal";
import { describe, expect, it, onTestFinished } from "vitest";
import type { DefinedName, PastCommit } from "../contract.js";
import { setUp } from "../testing.js";
import weights from "./weights.json" with { type: "json" };

// The corpus is a small program for a lending library. Each signal has a query whose ranks depend on it.
const CORPUS = fileURLToPath(new URL("../../fixtures/lending", import.meta.url));

/** Newest first. */
const HISTORY: PastCommit[] = [
  commit("Tidy the sums", "lending/members/cards.py"),
  commit("Stop duplicate letters", "lending/notices/reminders.py"),
  commit("Skip bank holidays", "lending/calendar.py", "lending/settings.py"),
  commit("Cap late fees", "lending/loans/fines.py", "tests/test_fines.py"),
  commit("Keep reservations for a week", "lending/loans/holds.py"),
  commit("Let patrons cancel reservations", "lending/loans/holds.py", "lending/members/account.py"),
  ...Array.from({ length: 60 }, () => commit("Reword a paragraph", "docs/borrowing.md")),
  commit("Accept spreadsheets from suppliers", "lending/catalog/records.py", "tools/load.sh"),
  commit("Sort results", "lending/catalog/search.py"),
  commit("Match accents in results", "lending/catalog/search.py"),
  commit("Speed up results", "lending/catalog/search.py"),
  commit("Take late fees at the counter", "lending/desk.py", "lending/members/account.py"),
  commit("Refuse blocked patrons at the counter", "lending/desk.py", "lending/members/account.py"),
  commit("Allow extensions", "lending/loans/loan.py"),
];

const FILE_RANKS = {
  text: { query: report("The balance is wrong", "loans/loan.py 140 close"), best: ["lending/loans/loan.py"] },
  title: { query: report("The fine is wrong", "loans/loan.py 140 close"), best: ["lending/loans/fines.py"] },
  rareWords: { query: "the member has a wrong server", best: ["lending/notices/mail.py"] },
  path: { query: "mail has a wrong address", best: ["lending/notices/mail.py", "lending/settings.py"] },
  defines: {
    query: "`pay` takes the whole account",
    best: ["lending/loans/fines.py", "lending/members/account.py"],
  },
  phrases: { query: "the message has a wrong due date", best: ["lending/loans/loan.py"] },
  bestPassage: { query: "the name has a wrong mail", best: ["lending/settings.py"] },
  definitionName: { query: "`is_overdue` ignores the late fee", best: ["lending/loans/loan.py"] },
  named: {
    query: "the daily fine is rounded wrongly in money.py",
    best: ["lending/money.py", "lending/loans/fines.py"],
  },
  innermostFrame: {
    query: report("The address is wrong", "notices/reminders.py 8 remind", "notices/mail.py 3 send"),
    best: ["lending/notices/mail.py", "lending/notices/reminders.py"],
  },
  outermostFrame: {
    query: report("The fine is wrong", "desk.py 12 check_in", "money.py 2 round_cents"),
    best: ["lending/loans/fines.py", "lending/desk.py", "lending/money.py"],
  },
  frames: {
    query: report("The amount is wrong", "loans/loan.py 140 close"),
    best: ["lending/loans/loan.py"],
  },
  similarCommits: { query: "late fees for a loan", best: ["lending/loans/fines.py"] },
  commitWords: { query: "extensions for a copy", best: ["lending/loans/loan.py", "lending/loans/holds.py"] },
  busy: { query: "the name is wrong", best: ["lending/members/account.py", "lending/settings.py"] },
  justChanged: {
    query: "the check digit is wrong",
    best: ["lending/members/cards.py", "lending/catalog/isbn.py"],
  },
  imported: { query: "renewals give a wrong day", best: ["lending/calendar.py", "lending/loans/loan.py"] },
  changedWith: { query: "due day falls on a holiday", best: ["lending/calendar.py", "lending/settings.py"] },
  sameFolder: { query: "the number is wrong", best: ["lending/catalog/isbn.py"] },
  otherRole: { query: "the member has a wrong overdue book", best: ["lending/notices/reminders.py"] },
  header: { query: "the amount is wrong", best: ["lending/money.py", "lending/loans/fines.py"] },
  functionLines: { query: "the name is wrong", best: ["lending/members/account.py"] },
  usesLead: { query: "another member is waiting", best: ["lending/loans/loan.py"] },
  pastMigration: { query: "the accounts table", best: ["lending/members/account.py"] },
};

const SPAN_RANKS = {
  text: { query: "overdue book", path: "lending/notices/reminders.py", best: ["5: def remind"] },
  title: { query: "the loan has a wrong copy", path: "lending/loans/loan.py", best: ["11: def start"] },
  phrases: { query: "the loan member is wrong", path: "lending/desk.py", best: ["11: def check_in"] },
  name: { query: "the queue has a wrong hold", path: "lending/loans/holds.py", best: ["4: class Queue:"] },
  ownerName: {
    query: "`round_cents` in an account",
    path: "lending/members/account.py",
    best: ["10: def charge"],
  },
  beside: { query: "another member is waiting", path: "lending/loans/holds.py", best: ["4: class Queue:"] },
  mentioned: { query: "`start` ignores the renewal", path: "lending/loans/loan.py", best: ["11: def start"] },
  frame: {
    query: report("The loan is wrong", "loans/loan.py 140 close"),
    path: "lending/loans/loan.py",
    best: ["24: def close"],
  },
  line: {
    query: "it fails at lending/catalog/isbn.py:8",
    path: "lending/catalog/isbn.py",
    best: ["6: def normalize"],
  },
  length: {
    query: "the overdue book has a wrong hold",
    path: "lending/loans/loan.py",
    best: ["16: def renew"],
  },
  shell: {
    query: "the waiting member is wrong",
    path: "lending/members/account.py",
    best: ["16: def close"],
  },
  top: { query: "holidays in the due date", path: "lending/calendar.py", best: ["1: HOLIDAYS"] },
  code: { query: "max renewals", path: "lending/loans/loan.py", best: ["16: def renew"] },
  comments: { query: "a message is refused", path: "lending/notices/mail.py", best: ["10: def retry"] },
};

const COMPANION_RANKS = {
  sharedNames: { path: "lending/loans/holds.py", line: "is_open(member)", best: ["lending/calendar.py"] },
  changedWith: {
    path: "lending/desk.py",
    line: "format_amount(member)",
    best: ["lending/members/account.py"],
  },
  uses: {
    path: "lending/money.py",
    line: "balance = 0",
    users: ["lending/loans/fines.py"],
    best: ["lending/loans/fines.py"],
  },
  imported: {
    path: "lending/catalog/records.py",
    line: "normalize(member)",
    best: ["lending/catalog/isbn.py"],
  },
  importer: { path: "lending/calendar.py", line: "pass", best: ["lending/loans/loan.py"] },
  path: { path: "lending/loans/holds.py", line: "start(member)", best: ["lending/members/account.py"] },
  rareWords: {
    path: "lending/members/account.py",
    line: "remind(member)",
    best: ["lending/notices/reminders.py"],
  },
  justChanged: { path: "lending/loans/holds.py", line: "timeout = 9", best: ["lending/settings.py"] },
  pastMigration: {
    path: "lending/members/account.py",
    line: "balance = 0",
    best: ["lending/loans/fines.py"],
  },
  nothing: { path: "lending/catalog/search.py", line: "pass", best: [] },
};

describe.each([
  { model: "files", ranks: FILE_RANKS, rank: rankFiles },
  { model: "spans", ranks: SPAN_RANKS, rank: rankSpans },
  { model: "companions", ranks: COMPANION_RANKS, rank: rankCompanions },
])("the model of $model", ({ model, ranks, rank }) => {
  it.each(Object.keys(weights[model]))("keeps a rank that is lost if %s weighs nothing", async (signal) => {
    const committed = ranks[signal];
    expect(committed, "Commit a query whose ranks need this signal.").toBeDefined();
    const index = await openCorpus();
    expect(await rank(index, committed)).toEqual(committed.best);

    const weight = weights[model][signal];
    onTestFinished(() => {
      weights[model][signal] = weight;
    });
    weights[model][signal] = 0;
    expect(await rank(index, committed)).not.toEqual(committed.best);
  });
});

/** A title and a Python trace. Each frame is a path, a line and a function, the outermost first. */
function report(title: string, ...frames: string[]): string {
  const lines = frames.map((frame) => {
    const [path, line, name] = frame.split(" ");
    return `  File "lending/${path}", line ${line}, in ${name}`;
  });
  return [title, "Traceback (most recent call last):", ...lines].join("\n");
}

function commit(subject: string, ...paths: string[]): PastCommit {
  return { subject, paths };
}

const paths = readdirSync(CORPUS, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(CORPUS, path)).isFile())
  .sort(compareText);
const texts = Object.fromEntries(paths.map((path) => [path, readFileSync(join(CORPUS, path), "utf8")]));

function openCorpus() {
  return setUp({ findDefinitions }).index(texts, {
    history: { fingerprint: "1", read: async () => HISTORY },
    importsOf: async (path) => listImports(path),
    importersOf: async (path) => paths.filter((other) => listImports(other).includes(path)),
    definitionsOf: (path) => findDefinitions(texts[path]),
  });
}

function listImports(path: string): string[] {
  return [...texts[path].matchAll(/^from (\S+)/gm)].map(([, module]) => `${module.replaceAll(".", "/")}.py`);
}

/** A class or a function ends before the next line that is indented no further. */
function findDefinitions(text: string): DefinedName[] {
  const lines = splitLines(text);
  const indents = lines.map((line) => line.search(/\S/));
  return lines.flatMap((line, at) => {
    const name = /^ *(?:def|class) (\w+)/.exec(line)?.[1];
    if (!name) return [];
    const next = indents.findIndex((indent, other) => other > at && indent !== -1 && indent <= indents[at]);
    const last = indents.slice(0, next === -1 ? undefined : next).findLastIndex((indent) => indent !== -1);
    return { name, start_line: at + 1, end_line: last + 1 };
  });
}

/** A file's spans are its runs of lines between blank ones. */
function listSpans(text: string) {
  const lines = [...splitLines(text), ""];
  return lines.flatMap((line, at) =>
    line && !lines[at - 1]
      ? { start: at + 1, end: lines.indexOf("", at), commentShare: Number(line.startsWith("#")) }
      : [],
  );
}

async function rankFiles(index, { query, best }): Promise<string[]> {
  const { hits } = await index.search(query, { limit: best.length });
  return hits.map(({ path }) => path);
}

/** The files that are likely enough to be named, of the first few. */
async function rankCompanions(index, { path, line, users = [], best }): Promise<string[]> {
  const work = { paths: [path], lines: [line], names: line.match(/\w{3,}/g), users: [users] };
  const companions = await index.rankCompanions(work);
  return companions
    .filter(({ score }) => score > 0.05)
    .slice(0, Math.max(1, best.length))
    .map((each) => each.path);
}

/** Each span is known by the number and the start of its first line. */
async function rankSpans(index, { query, path, best }): Promise<string[]> {
  const spans = listSpans(texts[path]);
  const ranked = (await index.search(query)).rankSpans(path, spans);
  return spans
    .map(({ start }, at) => ({ start, likelihood: ranked[at].likelihood }))
    .sort((left, right) => right.likelihood - left.likelihood)
    .slice(0, best.length)
    .map(({ start }) => `${start}: ${splitLines(texts[path])[start - 1].trim().split(/\(| =/)[0]}`);
}
