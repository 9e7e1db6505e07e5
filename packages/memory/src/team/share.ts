import { listUnsharedCommands, listUnsharedRules } from "@gromit/doctrine/internal";
import { formatTeamDocument } from "@gromit/doctrine/team-file";
import { listUnsharedNotes, withoutPrivateLines } from "@gromit/infer/internal/notes";
import { readAllOwnNotes } from "@gromit/infer/internal/storage";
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
