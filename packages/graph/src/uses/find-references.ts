import type { CodeLine, References, Use, UsedDefinition } from "@gromit/fact/contract";
import { isWithin } from "@gromit/text/internal";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import { createExplorer, type Explorer } from "./explorer.js";
import { compareLines, describeUse, findUses } from "./find-uses.js";
import { isFormatSubject } from "./format-uses.js";
import { findOverrides, findSubjectLinks } from "./relations.js";
import { locate, type Subject } from "./subjects.js";
import { findTargets, type Target } from "./targets.js";
import { findUnaccountedLines } from "./words.js";

/** Each takes a search of its own, and `__init__` alone stands for every class. */
const MAX_CONSTRUCTORS = 20;

/** Who uses a definition. With `within`, only the lines in that folder are listed. */
export async function findReferences(code: BindableCode, target: Target, within = "."): Promise<References> {
  const explorer = createExplorer(code);
  const subjects = await findTargets(explorer, target);
  const names = [...new Set(subjects.map(({ name }) => name))];
  const isListed = ({ path }: { path: string }) => within === "." || isWithin(path, within);

  const definitions: UsedDefinition[] = [];
  for (const name of names) {
    const named = subjects.filter((subject) => subject.name === name);
    const uses = await findAllUses(explorer, named);
    const allOverrides = await findOverrides(explorer, named);
    for (const [at, subject] of named.entries()) {
      const redeclarations = (subject.otherParts ?? []).filter(isListed).map(locate);
      const overrides = (allOverrides[at] ?? []).filter(isListed).map(locate);
      const links = (await findSubjectLinks(explorer, subject)).filter(isListed);
      definitions.push({
        ...locate(subject),
        uses: (within === "." ? uses[at] : uses[at]?.filter(isListed)) ?? [],
        ...(redeclarations.length > 0 && { redeclarations }),
        ...(overrides.length > 0 && { overrides }),
        ...(links.length > 0 && { links }),
      });
    }
  }

  const mentions = await collect(names, (name) => findMentions(explorer, name, subjects));
  const isUsed = createLineCheck(definitions);
  return {
    definitions,
    mentions: mentions.filter((line) => isListed(line) && !isUsed(line)).sort(compareLines),
    unread: code.listUnread(names).filter((path) => isListed({ path })),
  };
}

/** A line that is a use needn't be listed again for a string on it, such as an import's path. */
function createLineCheck(definitions: readonly UsedDefinition[]): (line: CodeLine) => boolean {
  const uses = new Set<Use>();
  for (const definition of definitions) for (const use of definition.uses) uses.add(use);
  const lines = new Set([...uses].map(({ path, line }) => `${path}\n${line}`));
  return ({ path, line }) => lines.has(`${path}\n${line}`);
}

/** With the lines that call a constructor by its type's name. Those don't spell it, and so are only possible. */
export async function findAllUses(explorer: Explorer, subjects: readonly Subject[]): Promise<Use[][]> {
  const uses = await findUses(explorer, subjects);
  for (const [at, subject] of subjects.entries()) {
    const { declared, path, owner, name } = subject;
    if (
      owner === null ||
      declared?.file.dialect.constructorName !== name ||
      subjects.length > MAX_CONSTRUCTORS
    )
      continue;
    const types = (await explorer.subjects.findNamed(path, owner)).filter(
      ({ start_line, end_line }) => start_line <= subject.start_line && subject.end_line <= end_line,
    );
    const calls = (await findUses(explorer, types)).flat().filter(({ kind }) => kind === "call");
    const possible = await collect(calls, async (call) => [
      await describeUse(explorer, { ...call, word: owner }, "possible"),
    ]);
    uses[at] = [...(uses[at] ?? []), ...possible].sort(compareLines);
  }
  return uses;
}

/** The lines on which a word stands outside the code of the definitions' own languages. */
export async function findMentions(
  explorer: Explorer,
  word: string,
  subjects: readonly Subject[],
): Promise<CodeLine[]> {
  const { code } = explorer;
  const inCode = subjects.filter((subject) => !isFormatSubject(code, subject));
  const families = new Set(await collect(inCode, async ({ path }) => [await code.getFamily(path)]));
  return collect(await explorer.listHolders(word), async (path) => {
    const family = await code.getFamily(path);
    const isOwnLanguage = family !== undefined && families.has(family);
    const file = isOwnLanguage ? await code.openBindings(path) : undefined;
    // Without bindings, every line of such a file is already a possible use.
    if (isOwnLanguage && !file) return [];

    const defining = subjects
      .filter((each) => each.path === path && !each.declared)
      .map((each) => each.start_line);
    const accounted = [...(file?.getName(word).lines ?? []), ...defining];
    const lines = findUnaccountedLines((await code.readText(path)) ?? "", word, accounted);
    const quote = lines.length > 0 ? await explorer.openQuoter(path) : undefined;
    return lines.flatMap((line) => quote?.(line, word) ?? []);
  });
}
