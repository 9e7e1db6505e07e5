import { GromitError } from "@gromit/errors";
import type { Citation, Evidence, StoredNote } from "@gromit/fact/contract";
import { cite, createNoteId, formatCitation, NOTE_LIMITS } from "@gromit/fact/internal";
import { plural } from "@gromit/text/internal";
import type { NoteTree } from "../contract.js";
import { createLineFollower } from "./follow-lines.js";

interface NoteText {
  readonly content: string;
  readonly author: string;
}

/** It reads no file, so a note past a limit is refused at once. */
export function assertNoteFits({ content, author }: NoteText, citationCount: number): void {
  const { contentLength, authorLength, citations } = NOTE_LIMITS;
  const refuse = (message: string, remedy: string) =>
    new GromitError("INVALID_ARGUMENT", message, { remedy });
  if (content === "" || content.length > contentLength) {
    throw refuse(
      `A note needs from 1 to ${contentLength} characters, and this has ${content.length}.`,
      "Say one thing in a sentence or two, and cite the lines in place of quoting them.",
    );
  }
  if (author === "" || author.length > authorLength)
    throw refuse(`An author's name needs from 1 to ${authorLength} characters.`, "Give a short name.");
  if (citationCount > citations)
    throw refuse(`A note can cite ${citations} places at most.`, "Cite only those that show it to be true.");
}

/** A note on lines that are in the tree now. Each citation's path must be one of its files. */
export async function draftNote(
  tree: NoteTree,
  { content, author, citations }: NoteText & { readonly citations: readonly Citation[] },
): Promise<StoredNote> {
  const places = new Map<string, Evidence>();
  for (const citation of citations) {
    const cited = citation.start_line === 0 ? undefined : await cite(citation, tree.readText);
    if (!cited) throw explainBadCitation(citation, tree);
    places.set(formatCitation(cited), cited);
  }
  const evidence = await Promise.all([...places.values()].map(createLineFollower(tree).anchor));
  return {
    id: createNoteId(content, evidence),
    content,
    author,
    created_at: new Date().toISOString(),
    evidence,
  };
}

function explainBadCitation(citation: Citation, tree: NoteTree): GromitError {
  const { path, start_line = 1, end_line = start_line } = citation;
  const { skipped, lines = 0 } = tree.file(path) ?? {};
  if (skipped) {
    return new GromitError("FILE_UNREADABLE", `${path} can't be cited: it is ${skipped}.`, {
      remedy: "Cite a file that Gromit reads, or none.",
    });
  }
  const problem =
    start_line < 1 || start_line > end_line
      ? `Lines ${start_line}-${end_line} of ${path} can't be cited: lines count up from 1.`
      : `${formatCitation(citation)} is past the end of the file, which has ${plural(lines, "line")}.`;
  return new GromitError("INVALID_ARGUMENT", problem, { remedy: "Cite PATH, PATH:LINE or PATH:FIRST-LAST." });
}
