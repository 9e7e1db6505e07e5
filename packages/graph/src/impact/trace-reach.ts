import type { Certainty, Link, Reach, Reached, Use } from "@gromit/fact/contract";
import { qualifyName } from "@gromit/fact/internal/uses";
import { getFileName, indexBy } from "@gromit/text/internal";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import { findLinks } from "../links/find-links.js";
import { createExplorer, type Explorer, listUnreadUsers } from "../uses/explorer.js";
import { findAllUses } from "../uses/find-references.js";
import { isDetail, isFormatSubject } from "../uses/format-uses.js";
import { findOverrides, findSubjectLinks } from "../uses/relations.js";
import { identifySubject, locate, mergeSubjects, type Subject } from "../uses/subjects.js";
import { findTargets, type Target } from "../uses/targets.js";

/** Each definition that is followed takes a search of its own. */
const MAX_FOLLOWED = 150;
/** With more possible uses than this, a name is too usual for them to say anything of what lies beyond. */
const MAX_POSSIBLE_FOLLOWED = 12;

/** A change that reaches a view reaches its route and its page. One that reaches a router spares its other handlers. */
const ONWARD_RELATIONS = ["route", "template"];

interface Step {
  readonly subject: Subject;
  readonly certainty: Certainty;
}

export interface ReachOptions {
  readonly depth: number;
  /** Nothing calls a test, so the search ends there. */
  isTest(path: string): boolean;
  /** The line on which a file imports another. */
  findImportLine(importer: string, path: string): number;
}

/** What a change to a definition or a file reaches: its uses, the uses of those, and so on. */
export async function traceReach(code: BindableCode, target: Target, options: ReachOptions): Promise<Reach> {
  const explorer = createExplorer(code);
  const wholeFile = target.symbol === undefined && target.line === undefined ? target.path : undefined;
  const subjects = await (wholeFile ? listFileSubjects(explorer, wholeFile) : findTargets(explorer, target));
  const trace = new Trace(explorer, options, wholeFile);

  let steps: Step[] = subjects.map((subject) => ({ subject, certainty: "resolved" }));
  for (const { subject } of steps) trace.exclude(subject);
  for (let depth = 1; depth <= options.depth; depth++) {
    steps = await trace.follow(steps, depth);
    if (depth === 1 && wholeFile) await trace.addFileTies(wholeFile);
  }
  return {
    definitions: wholeFile ? [] : subjects.map(locate),
    reached: trace.listReached(),
    unfollowed: trace.unfollowed + steps.length,
    unread: await listUnreadUsers(explorer, trace.searched),
  };
}

async function listFileSubjects({ code, subjects }: Explorer, path: string): Promise<Subject[]> {
  const outer = subjects
    .getOutline(path)
    .filter(({ depth, kind }) => depth === 0 || (depth === 1 && kind === "method"));
  const found = await collect(outer, async (definition) => [await subjects.findOutlined(path, definition)]);
  return mergeSubjects(found.filter((each) => each !== undefined).filter((each) => !isDetail(code, each)));
}

class Trace {
  unfollowed = 0;
  readonly searched: Subject[] = [];
  readonly #explorer: Explorer;
  readonly #options: ReachOptions;
  readonly #wholeFile: string | undefined;
  readonly #reached = new Map<string, Reached>();
  readonly #seen = new Set<string>();
  #followed = 0;

  constructor(explorer: Explorer, options: ReachOptions, wholeFile: string | undefined) {
    this.#explorer = explorer;
    this.#options = options;
    this.#wholeFile = wholeFile;
  }

  exclude(subject: Subject): void {
    this.#seen.add(identifySubject(subject));
  }

  /** An import is listed only for a file of which nothing else is. */
  listReached(): Reached[] {
    const all = [...this.#reached.values()];
    const inUse = new Set(all.filter(({ relation }) => relation !== "import").map(({ path }) => path));
    return all.filter(({ relation, path }) => relation !== "import" || !inUse.has(path));
  }

  /** Lists what each step leads to, and gives the steps that come next. What is sure goes first. */
  async follow(steps: readonly Step[], depth: number): Promise<Step[]> {
    const inOrder = steps.toSorted(
      (left, right) => Number(left.certainty === "possible") - Number(right.certainty === "possible"),
    );
    const taken = depth === 1 ? inOrder : inOrder.slice(0, Math.max(0, MAX_FOLLOWED - this.#followed));
    this.#followed += depth === 1 ? 0 : taken.length;
    this.unfollowed += inOrder.length - taken.length;

    const found: { from: Step; uses: Use[] }[] = [];
    this.searched.push(...taken.map(({ subject }) => subject));
    for (const named of indexBy(taken, ({ subject }) => [subject.name]).values()) {
      const uses = await findAllUses(
        this.#explorer,
        named.map(({ subject }) => subject),
      );
      found.push(...named.map((from, at) => ({ from, uses: uses[at] ?? [] })));
    }
    const next: Step[] = [];
    for (const certainty of ["resolved", "possible"]) {
      for (const { from, uses } of found)
        next.push(
          ...(await this.#addUses(
            from,
            uses.filter((use) => use.certainty === certainty),
            depth,
          )),
        );
    }
    for (const { from } of found) await this.#addRelations(from, depth);
    return next;
  }

  async addFileTies(path: string): Promise<void> {
    const { code } = this.#explorer;
    const step = { depth: 1, through: path, certainty: "resolved" } as const;
    for (const link of await findLinks(code, { path }))
      if (!isIncludedBy(path, link)) this.#addLink(link, step);
    // A Go file's importers are its whole package's, and most use nothing of it.
    for (const importer of code.importersOf(path).filter((each) => code.importsOf(each).includes(path))) {
      const line = this.#options.findImportLine(importer, path);
      this.#add({ path: importer, name: null, line, ...step, relation: "import" });
    }
  }

  async #addUses(from: Step, uses: readonly Use[], depth: number): Promise<Step[]> {
    const isCrowd = uses[0]?.certainty === "possible" && uses.length > MAX_POSSIBLE_FOLLOWED;
    // Beyond the target itself, a crowd of guesses would bury what is known.
    if (isCrowd && (depth > 1 || this.#wholeFile)) {
      this.unfollowed++;
      return [];
    }
    const next: Step[] = [];
    for (const { path, line, kind, within: name, ...use } of uses) {
      const subject = await this.#explorer.subjects.findAround(path, line);
      if (path === this.#wholeFile || (subject && this.#seen.has(identifySubject(subject)))) continue;
      const certainty = from.certainty === "possible" ? "possible" : use.certainty;
      const isImport = !subject && (kind === "import" || kind === "export");
      if (isImport && depth > 1) continue;
      this.#add({
        path,
        name,
        line,
        depth,
        through: nameStep(from),
        certainty,
        ...(isImport && { relation: "import" }),
      });
      if (!subject) continue;
      this.exclude(subject);
      if (this.#options.isTest(path)) continue;
      if (isCrowd) this.unfollowed++;
      else next.push({ subject, certainty });
    }
    return next;
  }

  async #addRelations(from: Step, depth: number): Promise<void> {
    // For a whole schema or stylesheet, the file's own links say as much as those of each name.
    if (isFormatSubject(this.#explorer.code, from.subject) && (depth > 1 || this.#wholeFile)) return;
    const step = { depth, through: nameStep(from), certainty: from.certainty };
    for (const link of await findSubjectLinks(this.#explorer, from.subject))
      if (depth === 1 || ONWARD_RELATIONS.includes(link.relation)) this.#addLink(link, step);
    // A change to what a method calls doesn't reach its overrides.
    for (const override of depth === 1 ? (await findOverrides(this.#explorer, [from.subject])).flat() : []) {
      const { path, start_line: line } = override;
      if (path !== this.#wholeFile)
        this.#add({ path, name: qualifyName(override), line, ...step, relation: "override" });
    }
  }

  #addLink(
    { path, name, line, relation }: Link,
    step: Pick<Reached, "depth" | "through" | "certainty">,
  ): void {
    this.#add({ path, name: name ?? null, line, ...step, relation });
  }

  #add(reached: Reached): void {
    const key = `${reached.path}\n${reached.name}\n${reached.relation === "import"}`;
    if (!this.#reached.has(key)) this.#reached.set(key, reached);
  }
}

/** A change to a template reaches those that name it, and not those that it names. */
function isIncludedBy(path: string, { relation, text, line }: Link): boolean {
  const stem = getFileName(path).replace(/^_|\..*/g, "");
  const isTemplate =
    /(?:^|\/)(?:templates|views)\//.test(path) && !/(?<!\.blade)\.(?:py|rb|php|[jt]s)$/.test(path);
  return isTemplate && relation === "template" && line === 1 && !text.includes(stem);
}

const nameStep = ({ subject }: Step) => `${subject.path}:${qualifyName(subject)}`;
