// How a cell's own notes and those of the team file add up.
import type { StoredNote } from "@gromit/fact/contract";
import { compareByAge } from "./note-reviewer.js";

/** The team's wording wins, since it was reviewed, unless the note has been rejected or renewed here. */
export function mergeTeamNotes(own: readonly StoredNote[], team: readonly StoredNote[]): StoredNote[] {
  const byId = new Map(own.map((note) => [note.id, note]));
  for (const shared of team) {
    const mine = byId.get(shared.id);
    if (mine?.decision !== "rejected" && !isRenewal(mine, shared)) byId.set(shared.id, shared);
  }
  return [...byId.values()];
}

/** The accepted notes that the team file lacks, oldest first. */
export function listUnsharedNotes(own: readonly StoredNote[], team: readonly StoredNote[]): StoredNote[] {
  const sharedById = new Map(team.map((note) => [note.id, note]));
  return own
    .filter((note) => {
      const shared = sharedById.get(note.id);
      return note.decision === "accepted" && (!shared || isRenewal(note, shared));
    })
    .sort(compareByAge);
}

/** Whether a note was remembered again, for other lines, after the team's copy was written. */
function isRenewal(mine: StoredNote | undefined, shared: StoredNote): boolean {
  return (
    mine !== undefined && mine.created_at > shared.created_at && describeLines(mine) !== describeLines(shared)
  );
}

function describeLines({ evidence }: StoredNote): string {
  return evidence.map(({ path, anchor }) => anchor?.hash ?? path).join();
}

/** An anchor quotes a line, and the team may never see a file that isn't committed. */
export function withoutPrivateLines(note: StoredNote, committed: ReadonlySet<string>): StoredNote {
  const evidence = note.evidence.map(({ anchor, ...cited }) => {
    if (!anchor) return cited;
    const longest_line = committed.has(cited.path) ? anchor.longest_line : undefined;
    return {
      ...cited,
      anchor: { ...anchor, longest_line, twins: anchor.twins?.filter((path) => committed.has(path)) },
    };
  });
  return { ...note, evidence };
}
