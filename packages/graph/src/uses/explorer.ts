import { createBinder } from "../binding/binder.js";
import type { BindableCode } from "../binding/code.js";
import { type Binder, collect } from "../binding/values.js";
import { createFormatMatcher, type FormatMatcher } from "./format-uses.js";
import { createSubjectFinder, type SubjectFinder } from "./subjects.js";
import { createQuoter, findWord } from "./words.js";

/** What the steps of one question share. */
export interface Explorer {
  readonly code: BindableCode;
  readonly binder: Binder;
  readonly subjects: SubjectFinder;
  readonly formats: FormatMatcher;
  /** The files that hold exactly this word, in order of path. */
  listHolders(word: string): Promise<readonly string[]>;
  openQuoter(path: string): Promise<ReturnType<typeof createQuoter>>;
}

export function createExplorer(code: BindableCode): Explorer {
  const subjects = createSubjectFinder(code);
  const holdersByWord = new Map<string, string[]>();
  const quoters = new Map<string, ReturnType<typeof createQuoter>>();

  async function findHolders(word: string): Promise<string[]> {
    const holders: string[] = [];
    for (const path of code.listFilesWithWord(word)) {
      if (findWord((await code.readText(path)) ?? "", word).length > 0) holders.push(path);
    }
    return holders;
  }

  return {
    code,
    binder: createBinder(code),
    subjects,
    formats: createFormatMatcher(code, subjects),
    async listHolders(word) {
      const holders = holdersByWord.get(word) ?? (await findHolders(word));
      holdersByWord.set(word, holders);
      return holders;
    },
    async openQuoter(path) {
      const quoter = quoters.get(path) ?? createQuoter(path, (await code.readText(path)) ?? "");
      quoters.set(path, quoter);
      return quoter;
    },
  };
}

/** The unread files that may use some definitions. One in another language could only mention them. */
export async function listUnreadUsers(
  { code }: Explorer,
  sought: readonly { path: string; name: string }[],
): Promise<string[]> {
  const families = new Set(await collect(sought, async ({ path }) => [await code.getFamily(path)]));
  const unread = code.listUnread([...new Set(sought.map(({ name }) => name))]);
  return collect(unread, async (path) => (families.has(await code.getFamily(path)) ? [path] : []));
}
