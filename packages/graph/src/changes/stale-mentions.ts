import type { CodeLine, Leftover } from "@gromit/fact/contract";
import { getFileName, getFolder, matchAny } from "@gromit/text/internal";
import type { Explorer } from "../uses/explorer.js";
import { findMentions } from "../uses/find-references.js";
import type { Subject } from "../uses/subjects.js";
import { findWord } from "../uses/words.js";
import type { RemovedName } from "./removed-names.js";

/** Such a word is in any text, so a mention counts only where it is written as code is. */
export const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
/** A plain word in more files than this has a meaning of its own, as a product's name does. */
const MAX_PLAIN_WORD_FILES = 5;
const TEMPLATE_TAG = /(?<!\$)\{[{%]|<%|\bclass(?:Name)?=/;
const LOCKFILE = /[-.]lock(?:\.\w+)?$/;
/** These tell of the past, and are right to keep an old name. */
export const RECORD = matchAny(
  [
    /(?:^|\/)(?:migrations?|migrate|releases|changes|changelogs?|\.changeset)\//,
    /(?:^|\/)(?:change(?:log|s)|history|news)\b[^/]*$/,
  ],
  "i",
);

/** The lines of text that are about a removed name. `survivors` are the definitions that still have it. */
export async function findStaleMentions(
  explorer: Explorer,
  removed: RemovedName,
  survivors: readonly Subject[],
): Promise<Leftover[]> {
  const { code } = explorer;
  const { name, path, isText } = removed;
  const home = { path, name, owner: null, kind: "", start_line: 0, end_line: 0 };
  const isKeptTrue = ({ path: other }: CodeLine) =>
    !RECORD.test(other) && !LOCKFILE.test(other) && code.file(other)?.role !== "vendored";
  const mentions = (await findMentions(explorer, name, isText ? [] : [home])).filter(isKeptTrue);

  const hasNamesake =
    name === getFileName(path) ? code.paths.some((each) => getFileName(each) === name) : survivors.length > 0;
  const isEverydayWord =
    PLAIN_WORD.test(name) && new Set(mentions.map((each) => each.path)).size > MAX_PLAIN_WORD_FILES;
  const isStale = (mention: CodeLine) => {
    if (hasNamesake) return isAboutRemoved(mention, removed, survivors);
    if (isEverydayWord) return isMeantAsName(mention.text, removed);
    return !PLAIN_WORD.test(name) || isWrittenAsCode(mention.text, name);
  };
  return mentions.filter(isStale).map((mention) => ({ ...mention, name, certainty: "mention" }));
}

/** While the name lives on elsewhere, a mention needs something more to tie it to what was removed. */
function isAboutRemoved(
  { path: mentionPath, text }: CodeLine,
  removed: RemovedName,
  survivors: readonly Subject[],
): boolean {
  const { name, path, owner } = removed;
  const isInItsPlace = (each: Subject) =>
    owner === undefined
      ? each.path === path
      : each.owner === owner && getFolder(each.path) === getFolder(path);
  if (survivors.some(isInItsPlace)) return false;
  if (saysPlace(text, removed)) return true;
  if (owner !== undefined && readsMember(text, owner, name)) return true;
  if (PLAIN_WORD.test(name)) return false;
  // No compiler checks a template, so it is the likeliest place for a rename to be missed.
  const isInOwnFile = mentionPath === path && !survivors.some((each) => each.path === path);
  return isInOwnFile || (owner !== undefined && TEMPLATE_TAG.test(text));
}

function isMeantAsName(text: string, removed: RemovedName): boolean {
  if (saysPlace(text, removed) || TEMPLATE_TAG.test(text)) return true;
  return (removed.owner !== undefined || removed.isText === true) && isWrittenAsKey(text, removed.name);
}

/** As `cart.total` and `shop/old.html` do. */
function saysPlace(text: string, { name, path, owner }: RemovedName): boolean {
  const place =
    name === getFileName(path)
      ? getFileName(getFolder(path))
      : (owner ?? getFileName(path).replace(/\.\w+$/, ""));
  return [".", "/", "::", "#", ":", "@"].some((mark) => text.includes(`${place}${mark}${name}`));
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
