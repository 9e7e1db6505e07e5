import type { Certainty, CodeLine, Leftover } from "@gromit/fact/contract";
import { folderOf, indexBy, nameOf } from "@gromit/text/internal";
import { traceAncestry } from "../binding/inheritance.js";
import { collect, type Value } from "../binding/values.js";
import { type BoundUse, bindUse } from "../uses/bind-use.js";
import type { Explorer } from "../uses/explorer.js";
import { findMentions } from "../uses/find-references.js";
import { compareLines } from "../uses/find-uses.js";
import type { Subject } from "../uses/subjects.js";
import { findDefinitions } from "../uses/targets.js";
import { findWord } from "../uses/words.js";
import { listNearFiles, listPassedOn } from "./passed-on.js";
import type { RemovedName } from "./removed-names.js";

const ORDER: readonly Leftover["certainty"][] = ["resolved", "possible", "mention"];
/** Such a word is in any text, so a mention counts only where it is written as code is. */
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
/** A plain word in more files than this has a meaning of its own, as a product's name does. */
const MAX_PLAIN_WORD_FILES = 5;
const TEMPLATE_TAG = /(?<!\$)\{[{%]|<%|\bclass(?:Name)?=/;
const LOCKFILE = /[-.]lock(?:\.\w+)?$/;
/** These tell of the past, and are right to keep an old name. */
const RECORD =
  /(?:^|\/)(?:migrations?|migrate|releases|changes|changelogs?|\.changeset)\/|(?:^|\/)(?:change(?:log|s)|history|news)\b[^/]*$/i;

/**
 * The lines that still have a removed name, surest first. A use is one only if nothing that is left explains it.
 * The explorer's code must resolve imports as if the deleted files were still there, and empty.
 */
export async function findLeftovers(
  explorer: Explorer,
  removed: readonly RemovedName[],
): Promise<Leftover[]> {
  const byLine = new Map<string, Leftover>();
  const nearByHome = new Map<string, ReadonlySet<string>>();
  for (const { path, isText } of removed)
    if (!isText && !nearByHome.has(path)) nearByHome.set(path, await listNearFiles(explorer.code, path));
  for (const [name, namesakes] of indexBy(removed, (each) => [each.name])) {
    const isOnlyAlias = namesakes.every(({ isAlias }) => isAlias);
    const survivors = isOnlyAlias ? [] : await findDefinitions(explorer, name);
    const found = await collect(namesakes, async (each) => [
      ...(each.isText
        ? []
        : await findBrokenUses(explorer, each, { survivors, near: nearByHome.get(each.path) })),
      ...(each.isAlias || !isTelling(name) ? [] : await findStaleMentions(explorer, each, survivors)),
    ]);
    for (const leftover of found.sort(compareLeftovers)) {
      const key = `${leftover.path}\n${leftover.line}`;
      const known = byLine.get(key);
      if (!known || compareLeftovers(leftover, known) < 0) byLine.set(key, leftover);
    }
  }
  return [...byLine.values()].sort(compareLeftovers);
}

/** Whether the word, in some text, may be about this name. */
const isTelling = (name: string) => name.length > 1 && name !== "default";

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
    return modules.has(path) || modules.has(folderOf(path)) ? "resolved" : "possible";
  }
  if (missingFrom)
    return (await traceAncestry(binder, missingFrom)).names.has(owner ?? "\n") ? "resolved" : undefined;
  if (!isUnbound) return owner === undefined && !file.dialect.isDynamic ? undefined : "possible";
  if (owner !== undefined && !file.dialect.hasImplicitReceiver) return undefined;
  const isInReach =
    file.path === path || (file.dialect.sharing !== undefined && folderOf(file.path) === folderOf(path));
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

async function findStaleMentions(
  explorer: Explorer,
  removed: RemovedName,
  survivors: readonly Subject[],
): Promise<Leftover[]> {
  const { name, path, owner, isText } = removed;
  const home = { path, name, owner: null, kind: "", start_line: 0, end_line: 0 };
  const isKeptTrue = ({ path: other }: CodeLine) =>
    !RECORD.test(other) && !LOCKFILE.test(other) && explorer.code.file(other)?.role !== "vendored";
  const mentions = (await findMentions(explorer, name, isText ? [] : [home])).filter(isKeptTrue);
  const isEverydayWord =
    PLAIN_WORD.test(name) && new Set(mentions.map((each) => each.path)).size > MAX_PLAIN_WORD_FILES;
  const isFileName = name === nameOf(path);
  const hasNamesake = isFileName
    ? explorer.code.paths.some((each) => nameOf(each) === name)
    : survivors.length > 0;
  // While the name lives on elsewhere, a mention is stale only if it also says where the name was.
  const place = isFileName ? nameOf(folderOf(path)) : (owner ?? nameOf(path).replace(/\.\w+$/, ""));
  const isStillThere = survivors.some((each) =>
    owner === undefined ? each.path === path : each.owner === owner,
  );

  const saysPlace = (text: string) =>
    [".", "/", "::", "#", ":", "@"].some((mark) => text.includes(`${place}${mark}${name}`));
  const isStale = ({ text }: CodeLine) => {
    if (hasNamesake) return !isStillThere && saysPlace(text);
    if (isEverydayWord && (saysPlace(text) || TEMPLATE_TAG.test(text))) return true;
    if (isEverydayWord) return (owner !== undefined || isText === true) && isWrittenAsKey(text, name);
    return !PLAIN_WORD.test(name) || isWrittenAsCode(text, name);
  };
  const isLeftover = (mention: CodeLine) => {
    const isTemplateOfOwner =
      owner !== undefined && hasNamesake && !isStillThere && readsMember(mention.text, owner, name);
    return isStale(mention) || isTemplateOfOwner;
  };
  return mentions.filter(isLeftover).map((mention) => ({ ...mention, name, certainty: "mention" }));
}

/** Beside a dot, a quote, a bracket or a template's braces, and not among words. */
function isWrittenAsCode(text: string, word: string): boolean {
  if (/\{[{%]|<%|\bclass(?:Name)?=/.test(text) || text.split(" ").length <= 3) return true;
  return findWord(text, word).some(
    (at) => /[.`'":@#|]/.test(text[at - 1] ?? "") || /[(`'"=]/.test(text[at + word.length] ?? ""),
  );
}

/** After an object, alone in quotes, or before a value, and not in a path or among words. */
function isWrittenAsKey(text: string, word: string): boolean {
  if (text.startsWith(`${word}:`)) return true;
  return findWord(text, word).some((at) => {
    const [before = "", after = ""] = [text[at - 1], text[at + word.length]];
    return /[.>]/.test(before) || (/[`'"]/.test(before) && after === before);
  });
}

/** A template mostly names an object after its class: `{{ cart.total }}`. */
function readsMember(text: string, owner: string, name: string): boolean {
  const plain = text.toLowerCase().replaceAll("_", "");
  const member = name.toLowerCase().replaceAll("_", "");
  return [".", "->"].some((mark) => plain.includes(`${owner.toLowerCase()}${mark}${member}`));
}
