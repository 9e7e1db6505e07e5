/** Words for one kind of thing, of which a task may use one and a folder's name another. */
const SYNONYMS: readonly (readonly string[])[] = [
  ["language", "locale", "translation", "lang", "i18n", "l10n"],
  ["integration", "provider", "connector"],
  ["adapter", "driver"],
  ["plugin", "extension", "addon"],
  ["command", "subcommand", "cmd"],
  ["middleware"],
];

/** What a product that the repository doesn't know would be added as. */
export const KIND_OF_PRODUCT = "integration";

/** The word itself comes first. */
export function listSynonyms(kind: string): string[] {
  return [...new Set([kind, ...(SYNONYMS.find((words) => words.includes(kind)) ?? [])])];
}

/** Whether things of this kind are usually added one beside another. */
export function isUsualKind(kind: string): boolean {
  return SYNONYMS.some((words) => words.includes(kind));
}

/** A kind of two words has an underscore between them, and a folder's name may join them in any way. */
export function isFolderOfKind(folderName: string, kind: string): boolean {
  const [name, joined] = [folderName.toLowerCase().replace(/(?<=.)[-_](?=.)/g, ""), kind.replaceAll("_", "")];
  return [joined, `${joined}s`, `${joined}es`, joined.replace(/y$/, "ies")].includes(name);
}
