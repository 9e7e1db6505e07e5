import type { Precedent } from "@gromit/fact/contract";
import { abbreviate, codeList, inlineCode } from "@gromit/text/internal";
import type { Candidate } from "../budget/candidate.js";

const MAX_SUBJECT_LENGTH = 120;
const MAX_FILES = 8;
const SHARE = 0.03;

/** The earlier commit most like the task, with its files. */
export function precedentSection(precedent: Precedent | undefined): Candidate {
  const section = { name: "precedent", tier: "aside", share: SHARE } as const;
  if (!precedent) return { ...section, items: [] };
  const { sha, subject, paths, added } = precedent;
  const listFiles = (verb: string, some: readonly string[]) =>
    some.length > 0 ? [`- ${verb} ${codeList(some, MAX_FILES)}`] : [];
  const lines = [
    `${sha ? `Commit ${sha}` : "A commit"}, ${inlineCode(abbreviate(subject, MAX_SUBJECT_LENGTH))}:\n`,
    ...listFiles("added", added),
    ...listFiles(
      "changed",
      paths.filter((path) => !added.includes(path)),
    ),
  ];
  return { ...section, items: [{ label: sha ?? "precedent", text: lines.join("\n") }] };
}
