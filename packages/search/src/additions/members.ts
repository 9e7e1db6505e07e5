import type { FileRole } from "@gromit/fact/contract";
import { compareText } from "@gromit/text/internal";
import type { RankingContext } from "../rank/ranking-context.js";
import { splitWord } from "../terms/terms.js";
import { isFolderOfKind, listSynonyms } from "./kinds.js";

/** A folder that is named after a kind of thing. */
export interface KindFolder {
  readonly folder: string;
  /** The files of each thing in it, by its name: that of a folder, or of a file without its extensions. */
  readonly members: ReadonlyMap<string, readonly number[]>;
}

const MIN_MEMBERS = 3;
export const WORKING_ROLES: readonly FileRole[] = ["source", "config", "data"];
/** These serve the members, and aren't among them. */
const NO_MEMBER = /^(?:$|_|(?:index|mod|base|types?|utils?|common|shared|package|registry)$)/i;
/** An icon for each member is no example of one. */
const IMAGE = /\.(?:png|jpe?g|gif|svg|webp|ico)$/i;

/** The folder with the most things of a kind, under the task's own word for it if there is one. */
export function findKindFolder(context: RankingContext, kind: string): KindFolder | undefined {
  for (const word of listSynonyms(kind)) {
    const [largest] = listFoldersNamed(context, word).sort(
      (left, right) => right.members.size - left.members.size || compareText(left.folder, right.folder),
    );
    if (largest && largest.members.size >= MIN_MEMBERS) return largest;
  }
  return undefined;
}

function listFoldersNamed({ corpus, isInside }: RankingContext, word: string): KindFolder[] {
  const folders = new Map<string, Map<string, number[]>>();
  corpus.visitPaths(splitWord(word).parts.at(-1) ?? "", (file) => {
    const { path = "", role = "generated" } = corpus.files[file] ?? {};
    if (!WORKING_ROLES.includes(role) || IMAGE.test(path) || !isInside(file)) return;
    const names = path.split("/");
    const depth = names.slice(0, -1).findIndex((name) => isFolderOfKind(name, word));
    const member = names[depth + 1]?.split(".")[0] ?? "";
    if (depth === -1 || NO_MEMBER.test(member) || isFolderOfKind(member, word)) return;

    const folder = names.slice(0, depth + 1).join("/");
    const members = folders.get(folder) ?? new Map<string, number[]>();
    folders.set(folder, members);
    if (!members.get(member)?.push(file)) members.set(member, [file]);
  });
  return [...folders].map(([folder, members]) => ({ folder, members }));
}
