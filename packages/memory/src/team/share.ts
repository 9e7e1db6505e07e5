import { listUnsharedCommands, listUnsharedRules } from "@gromit/doctrine/internal";
import { formatTeamDocument } from "@gromit/doctrine/team-file";
import type { StoredNote } from "@gromit/fact";
import { listUnsharedNotes } from "@gromit/infer/internal/notes";
import { readAllOwnNotes } from "../notes/note-store.js";
import type { Worktree } from "../worktree/worktree.js";

/** What the team file lacks, as text to append to it. */
export async function share({ parts, cell, repo }: Worktree): Promise<string> {
  const team = await parts.readTeamFile(repo.root);
  const notes = listUnsharedNotes(await readAllOwnNotes(parts.artifacts, cell), await team.loadNotes());
  const committed = new Set(notes.length > 0 ? (await repo.listAllFiles()).committed : []);
  const document = formatTeamDocument({
    rules: listUnsharedRules((await parts.doctrine.load(cell)).rules, team.rules),
    commands: listUnsharedCommands(await parts.commands.load(cell), team.commands),
    notes: notes.map((note) => withoutPrivateLines(note, committed)),
  });
  return document !== "" && team.lacksFinalNewline ? `\n${document}` : document;
}

/** An anchor quotes a line, and the team may never see a file that isn't committed. */
function withoutPrivateLines(note: StoredNote, committed: ReadonlySet<string>): StoredNote {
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
