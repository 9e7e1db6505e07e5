import type { Callee, Certainty, ShownDefinition } from "@gromit/fact/contract";
import { joinLines, splitLines } from "@gromit/text/internal";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import { type BoundUse, bindUse } from "./bind-use.js";
import { createExplorer, type Explorer } from "./explorer.js";
import { createJudge } from "./judge.js";
import { findSubjectLinks } from "./relations.js";
import { identifySubject, locate, mergeSubjects, type Subject } from "./subjects.js";
import { findTargets, type Target } from "./targets.js";
import { listWords } from "./words.js";

/** A call on an unknown object is given its possible callees only if there are this few. */
const MAX_GUESSES = 3;

/** The source of each definition that a target stands for, and what it calls. */
export async function showDefinitions(code: BindableCode, target: Target): Promise<ShownDefinition[]> {
  const explorer = createExplorer(code);
  return collect(await findTargets(explorer, target), async (subject) => {
    const lines = splitLines((await code.readText(subject.path)) ?? "");
    const source = joinLines(lines, subject.start_line, subject.end_line);
    const calls = await findCallees(explorer, subject, source);
    const links = await findSubjectLinks(explorer, subject);
    return [{ ...locate(subject), source, calls, ...(links.length > 0 && { links }) }];
  });
}

/** What each definition calls, in the order of the definitions. One that can't be bound calls nothing. */
export async function listCallees(
  code: BindableCode,
  definitions: readonly Pick<Callee, "path" | "start_line">[],
): Promise<Callee[][]> {
  const explorer = createExplorer(code);
  return collect(definitions, async ({ path, start_line }) => {
    const name = code.definitionsOf(path).find((each) => each.start_line === start_line)?.name;
    const named = name === undefined ? [] : await explorer.subjects.findNamed(path, name);
    const subject = named.find((each) => each.start_line === start_line);
    if (!subject) return [[]];
    const lines = splitLines((await code.readText(path)) ?? "");
    return [await findCallees(explorer, subject, joinLines(lines, subject.start_line, subject.end_line))];
  });
}

async function findCallees(explorer: Explorer, subject: Subject, source: string): Promise<Callee[]> {
  const file = await explorer.code.openBindings(subject.path);
  if (!file) return [];
  const calls = listWords(source)
    .flatMap((name) => file.getName(name).uses.map((use) => ({ file, name, use })))
    .filter(({ use }) => use.kind === "call")
    .filter(({ use }) => subject.start_line <= use.line && use.line <= subject.end_line)
    .sort((left, right) => left.use.line - right.use.line);

  const callees = new Map<string, Callee>();
  for (const call of calls) {
    for (const [callee, certainty] of await listCalled(explorer, await bindUse(explorer.binder, call))) {
      const known = callees.get(identifySubject(callee));
      if (known && (known.certainty === "resolved" || certainty === "possible")) continue;
      callees.set(identifySubject(callee), { ...locate(callee), line: call.use.line, certainty });
    }
  }
  return [...callees.values()];
}

async function listCalled(explorer: Explorer, call: BoundUse): Promise<[Subject, Certainty][]> {
  const { code, subjects, binder } = explorer;
  const bound = await collect(call.declared, async (each) => [await subjects.findDeclared(each)]);
  const known = mergeSubjects(bound.filter((each) => each !== undefined));
  if (call.declared.length > 0)
    return known.map((callee) => [callee, call.isCertain ? "resolved" : "possible"]);

  const definers = code.listDefiners(call.name);
  if (definers.length > MAX_GUESSES || !call.others.some(({ kind }) => kind === "unknown")) return [];
  const namesakes = await collect(definers, async (path) =>
    (await code.getFamily(path)) === call.file.dialect.family ? subjects.findNamed(path, call.name) : [],
  );
  const guesses = await collect(mergeSubjects(namesakes), async (each) =>
    (await createJudge(binder, each))(call) ? [each] : [],
  );
  return guesses.length <= MAX_GUESSES ? guesses.map((callee) => [callee, "possible"]) : [];
}
