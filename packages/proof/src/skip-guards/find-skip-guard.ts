import { memoize, tally } from "@gromit/text/internal";
import type { SkipGuard, TestSources } from "../contract.js";
import { type Block, headMatches, listWithInner, readBlocks } from "./blocks.js";
import { SKIPPING, type Skipping } from "./frameworks.js";

/** One test that always runs, among dozens that don't, proves next to nothing. */
const MIN_SHARE_GUARDED = 0.9;
const MAX_HELPER_FILES = 5;
const CONDITION = /^(?:if|elif|unless)\b/;
const FUNCTION_OR_CLASS = /^(?:(?:async )?def|class) /;

/** The line by which nearly all of a file's tests may skip themselves, so that a runner passes without them. */
export async function findSkipGuard(test: string, sources: TestSources): Promise<SkipGuard | undefined> {
  const skipping = SKIPPING.find(({ files }) => files.test(test));
  if (!skipping) return undefined;
  const guardsByName = new Map<string, SkipGuard>();
  for (const path of sources.listHelpers(test).slice(0, MAX_HELPER_FILES)) {
    const text = (await sources.readText(path)) ?? "";
    if (guardsByName.size > 0 || skipping.hint.test(text))
      readGuards(path, text, { skipping, guardsByName }).noteDefinitions();
  }

  const text = (await sources.readText(test)) ?? "";
  if (guardsByName.size === 0 && !skipping.hint.test(text)) return undefined;
  const guards = readGuards(test, text, { skipping, guardsByName });
  guards.noteDefinitions();
  return guards.findGuardOfAll();
}

function readGuards(
  path: string,
  text: string,
  { skipping, guardsByName }: { skipping: Skipping; guardsByName: Map<string, SkipGuard> },
) {
  const blocks = readBlocks(text, skipping.longString);
  const outermost = blocks[0]?.children ?? [];

  /** The condition around a line says more than the line does. */
  function quote(block: Block, pattern: RegExp | undefined): SkipGuard | undefined {
    const found = block.head.find((line) => pattern?.test(line.code));
    const condition = block.parent?.head.find((line) => CONDITION.test(line.text));
    const line = found && (condition ?? found);
    if (!line || skipping.neverMet?.test(line.text)) return undefined;
    // A formatter puts a long call's condition on the next line.
    const firstArgument = line.text.endsWith("(") ? line.nextText : "";
    return { path, line: line.number, text: line.text + firstArgument };
  }

  function findInHead(block: Block): SkipGuard | undefined {
    const own = quote(block, skipping.skip);
    if (own || guardsByName.size === 0) return own;
    const names = block.head.flatMap((line) => line.code.match(/\b\w+(?=[(),:.]|$| \{)/g) ?? []);
    return findFirst(names, (name) => guardsByName.get(name));
  }

  const findInside = (block: Block) => findFirst(listWithInner(block), findInHead);

  /** What holds for every test in a class, a suite or the file. */
  function findInGroup(group: Block): SkipGuard | undefined {
    const setUps = group.children.filter((block) => headMatches(block, skipping.setUp));
    return findInHead(group) ?? findFirst(setUps, findInside);
  }

  function noteDefinitions(): void {
    for (const block of outermost.filter((each) => !headMatches(each, skipping.test))) {
      const [, ...names] = skipping.definition?.exec(block.head.at(-1)?.text ?? "") ?? [];
      const name = names.find(Boolean);
      const guard = name && (headMatches(block, /\bclass /) ? findInGroup(block) : findInside(block));
      if (name && guard) guardsByName.set(name, guard);
    }
  }

  function findGuardOfAll(): SkipGuard | undefined {
    const statements = outermost.filter((block) => !headMatches(block, FUNCTION_OR_CLASS));
    const ofFile = findFirst(statements.flatMap(listWithInner), (block) => quote(block, skipping.skipOfFile));
    if (ofFile) return ofFile;

    const findAround = memoize(
      (group: Block | undefined): SkipGuard | undefined =>
        group && (findAround(group.parent) ?? findInGroup(group)),
    );
    const tests = blocks.filter((block) => headMatches(block, skipping.test));
    const guards: SkipGuard[] = [];
    for (const [at, test] of tests.entries()) {
      const guard = findAround(test.parent) ?? findInside(test);
      if (guard) guards.push(guard);
      const unread = tests.length - at - 1;
      if (guards.length + unread < tests.length * MIN_SHARE_GUARDED) return undefined;
    }
    const [commonest] = tally(guards, (guard) => guard.text);
    return guards.find((guard) => guard.text === commonest?.[0]);
  }

  return { noteDefinitions, findGuardOfAll };
}

function findFirst<Item>(
  items: readonly Item[],
  findGuard: (item: Item) => SkipGuard | undefined,
): SkipGuard | undefined {
  for (const item of items) {
    const guard = findGuard(item);
    if (guard) return guard;
  }
  return undefined;
}
