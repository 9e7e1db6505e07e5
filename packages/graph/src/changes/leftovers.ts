import type { Certainty, Leftover } from "@gromit/fact/contract";
import { getFolder, indexBy } from "@gromit/text/internal";
import { traceAncestry } from "../binding/inheritance.js";
import { collect, type Value } from "../binding/values.js";
import { type BoundUse, bindUse } from "../uses/bind-use.js";
import type { Explorer } from "../uses/explorer.js";
import { compareLines } from "../uses/find-uses.js";
import { isDetail, type MatchedUse, walkImports } from "../uses/format-uses.js";
import type { Subject } from "../uses/subjects.js";
import { findDefinitions } from "../uses/targets.js";
import { findWord } from "../uses/words.js";
import { listNearFiles, listPassedOn } from "./passed-on.js";
import type { RemovedName } from "./removed-names.js";
import { findStaleMentions, PLAIN_WORD, RECORD } from "./stale-mentions.js";

/** An import of a file that is gone. */
export interface BrokenImport {
  readonly path: string;
  readonly line: number;
  readonly target: string;
}

const ORDER: readonly Leftover["certainty"][] = ["resolved", "possible", "mention"];

/**
 * The lines that still have a removed name, surest first. A use is one only if nothing that is left explains it.
 * The explorer's code must resolve imports as if the deleted files were still there, and empty.
 */
export async function findLeftovers(
  explorer: Explorer,
  removed: readonly RemovedName[],
  brokenImports: readonly BrokenImport[],
): Promise<Leftover[]> {
  const byLine = new Map<string, Leftover>();
  const nearByHome = new Map<string, ReadonlySet<string>>();
  for (const { path, isText } of removed)
    if (!isText && !nearByHome.has(path)) nearByHome.set(path, await listNearFiles(explorer.code, path));
  for (const [name, namesakes] of indexBy(removed, (each) => [each.name])) {
    const isOnlyAlias = namesakes.every(({ isAlias }) => isAlias);
    const defined = isOnlyAlias ? [] : await findDefinitions(explorer, name);
    // A column or a block that shares a name with removed code doesn't account for its mentions.
    const survivors = namesakes.some((each) => each.isDetail)
      ? defined
      : defined.filter((each) => !isDetail(explorer.code, each));
    const found = await collect(namesakes, async (each) => [
      ...(each.isText
        ? await findBrokenFormatUses(explorer, each)
        : await findBrokenUses(explorer, each, { survivors, near: nearByHome.get(each.path) })),
      ...(each.isAlias || !isTelling(each) ? [] : await findStaleMentions(explorer, each, survivors)),
    ]);
    for (const leftover of found.sort(compareLeftovers)) {
      const key = `${leftover.path}\n${leftover.line}`;
      const known = byLine.get(key);
      if (!known || compareLeftovers(leftover, known) < 0) byLine.set(key, leftover);
    }
  }
  const listed = new Set(
    [...byLine.values()].filter(({ certainty }) => certainty === "resolved").map(({ path }) => path),
  );
  // Such an import may take no name, or take the whole module.
  for (const { path, line, target } of brokenImports.filter(({ path }) => !listed.has(path)))
    byLine.set(`${path}\n${line}`, {
      ...(await explorer.openQuoter(path))(line, ""),
      name: target,
      certainty: "resolved",
    });
  return [...byLine.values()].sort(compareLeftovers);
}

/** Whether the word, in some text, may be about this name. */
function isTelling({ name, owner, isDetail }: RemovedName): boolean {
  if (isDetail && owner === undefined && PLAIN_WORD.test(name)) return false;
  return name.length > 1 && name !== "default";
}

/** The uses in a schema, a stylesheet or a template that could mean the removed name, and now mean nothing. */
async function findBrokenFormatUses(explorer: Explorer, removed: RemovedName): Promise<Leftover[]> {
  const { code, formats, openQuoter } = explorer;
  const { name, path: home, kind = "", owner } = removed;
  if (!code.findFormat(home) || kind === "") return [];
  const importsHome = (path: string) => [...walkImports(code, path)].some((level) => level.includes(home));
  const reachesHome = ({ path, places }: MatchedUse) => {
    // If the whole file is gone, the broken import says more than each use of what it gave.
    if (!code.has(home) && importsHome(path)) return false;
    return places.some((place) =>
      place === "file" ? path === home : place !== "imports" || importsHome(path),
    );
  };
  const broken = (await formats.listUses(home, name))
    .filter((use) => use.meanings.length === 0 && use.targetKinds.includes(kind))
    .filter(
      (use) =>
        (!use.owner || owner === undefined || use.owner === owner) &&
        !RECORD.test(use.path) &&
        reachesHome(use),
    );
  return collect(broken, async ({ path, line, isGuess }) => [
    { ...(await openQuoter(path))(line, name), name, certainty: isGuess ? "possible" : "resolved" } as const,
  ]);
}

function compareLeftovers(left: Leftover, right: Leftover): number {
  return ORDER.indexOf(left.certainty) - ORDER.indexOf(right.certainty) || compareLines(left, right);
}

async function findBrokenUses(
  explorer: Explorer,
  removed: RemovedName,
  { survivors, near = new Set() }: { survivors: readonly Subject[]; near?: ReadonlySet<string> },
): Promise<Leftover[]> {
  const { code, binder } = explorer;
  const { name, path: home, isAlias } = removed;
  const family = await code.getFamily(home);
  const holders =
    name === "default"
      ? [...near]
      : code.listFilesWithWord(name).filter((path) => !isAlias || near.has(path));

  return collect(holders, async (path) => {
    const text = (await code.getFamily(path)) === family ? ((await code.readText(path)) ?? "") : "";
    const mayUse = name === "default" ? text !== "" : findWord(text, name).length > 0;
    const file = mayUse ? await code.openBindings(path) : undefined;
    if (!file) return [];
    const isNear =
      near.has(path) || (removed.owner !== undefined && findWord(text, removed.owner).length > 0);
    const isRare = survivors.length === 0 && !PLAIN_WORD.test(name);
    const allowsGuesses = isAlias ? path === home : isNear || isRare;

    const words = new Set([name]);
    const leftovers: Leftover[] = [];
    for (const word of words) {
      for (const use of file.getName(word).uses) {
        const certainty = await judgeUse(explorer, removed, await bindUse(binder, { file, name: word, use }));
        const isGuessAllowed = allowsGuesses && !(isAlias && use.of !== undefined);
        if (!certainty || (certainty === "possible" && !isGuessAllowed)) continue;
        if (use.as !== undefined) words.add(use.as);
        // A default export is known by the name that its user gave it.
        const shown = name === "default" ? (use.as ?? word) : name;
        leftovers.push({ ...(await explorer.openQuoter(path))(use.line, word), name: shown, certainty });
      }
    }
    return leftovers;
  });
}

async function judgeUse(
  explorer: Explorer,
  removed: RemovedName,
  use: BoundUse,
): Promise<Certainty | undefined> {
  if (use.declared.length > 0) return undefined;
  const verdicts = await collect(use.others, async (value) => [
    await judgeValue(explorer, removed, value, use),
  ]);
  return verdicts.includes("resolved") ? "resolved" : verdicts.find((each) => each !== undefined);
}

async function judgeValue(
  explorer: Explorer,
  { name, owner, namespace, path, isAlias }: RemovedName,
  value: Value,
  bound: BoundUse,
): Promise<Certainty | undefined> {
  const { binder, code } = explorer;
  const { file, use } = bound;
  if (value.kind === "namespace")
    return value.name.endsWith(`${namespace}.${name}`) && !isAlias ? "resolved" : undefined;
  if (value.kind === "module")
    return name === "default" && value.paths.includes(path) ? judgeDefault(explorer, path, bound) : undefined;
  if (value.kind !== "unknown") return undefined;
  const { missingFrom, isUnbound } = value;

  if (missingFrom?.kind === "module") {
    if (owner !== undefined) return undefined;
    // Another module may never have had the name from here, and get it in a way that its text doesn't show.
    const modules = await listPassedOn(code, missingFrom.paths);
    return modules.has(path) || modules.has(getFolder(path)) ? "resolved" : "possible";
  }
  if (missingFrom)
    return (await traceAncestry(binder, missingFrom)).names.has(owner ?? "\n") ? "resolved" : undefined;
  if (!isUnbound) return owner === undefined && !file.dialect.isDynamic ? undefined : "possible";
  if (owner !== undefined && !file.dialect.hasImplicitReceiver) return undefined;
  const isInReach =
    file.path === path || (file.dialect.sharing !== undefined && getFolder(file.path) === getFolder(path));
  // A library's name may need no import, as with a test runner's `describe`.
  const mayBeGlobal = isAlias && !file.dialect.listsAllBuiltins && code.listDefiners(name).length === 0;
  return isInReach && !use.isLoose && !mayBeGlobal ? "resolved" : "possible";
}

/** For a use of a module's lost default export. With CommonJS, the module itself stands in for that. */
async function judgeDefault(
  { code, openQuoter }: Explorer,
  home: string,
  { file, use }: BoundUse,
): Promise<Certainty | undefined> {
  // A plain name gets here only as the alias of an import that was found broken.
  if (use.of === undefined) return "resolved";
  const { text } = (await openQuoter(file.path))(use.line, "require");
  const isRequired = code.has(home) && findWord(text, "require").length > 0;
  const isCommonJs = isRequired || findWord((await code.readText(home)) ?? "", "exports").length > 0;
  if (!isCommonJs) return "resolved";
  return use.kind === "import" ? undefined : "possible";
}
