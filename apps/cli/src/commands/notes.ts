import { formatCitation } from "@gromit/fact/internal/plain";
import type { Note, Recalled, Remembered } from "@gromit/memory";
import { collect, fileOrStdin, jsonOption, print, projectOption, table, tell } from "@gromit/terminal";
import type { Command } from "commander";
import { withMemory } from "../wiring.js";

const OUTCOMES = {
  added: "Remembered",
  known: "Already known. To reword it, forget it first",
  renewed: "Already known, and now cites these lines",
};

export function addNoteCommands(program: Command): void {
  const add = (usage: string, description: string) =>
    program.command(usage).description(description).addOption(projectOption()).addOption(jsonOption());

  add("remember <note>", "keep what you found out, for later packets; - reads standard input")
    .option(
      "--cite <path[:line[-line]]>",
      "lines that show it, and whose change makes it stale; may be repeated",
      collect,
    )
    .option("--by <name>", "its author", "cli")
    .action(async (text, options, command) => {
      const note = text === "-" ? await fileOrStdin(text) : text;
      const { project, cite, by } = options;
      const remembered = await withMemory(command, { project }, (memory) =>
        memory.remember(note, { cite, by }),
      );
      print(remembered, options, describeRemembered);
    });

  add("recall [words...]", "search the notes by words or by a file; with none, list the newest")
    .option("--limit <count>", "how many at most; default 20", Number)
    .action(async (words, options, command) => {
      const { project, limit, json } = options;
      const recalled = await withMemory(command, { project }, (memory) =>
        memory.recall(words.join(" "), { limit }),
      );
      if (recalled.notes.length === 0 && !json) tell("No note matches.");
      print(recalled, options, describeRecalled);
    });

  add("forget <id>", "delete a note").action(async (id, options, command) => {
    const note = await withMemory(command, { project: options.project }, (memory) => memory.forget(id));
    print(note, options, () => `Forgot:\n${formatNotes([note])}`);
  });
}

function describeRemembered({ outcome, beside, ...note }: Remembered): string {
  const kept = `${OUTCOMES[outcome]}:\n${formatNotes([note])}`;
  if (beside.length === 0) return kept;
  const review =
    "These cite the same lines. Review them with `gromit facts accept` and `gromit facts reject`:";
  return `${kept}\n\n${review}\n${formatNotes(beside)}`;
}

function describeRecalled({ notes, more }: Recalled): string {
  return formatNotes(notes) + (more > 0 ? `\n\n${more} more may match, which a higher --limit gives.` : "");
}

function formatNotes(notes: readonly Note[]): string {
  const rows = notes.flatMap(({ id, content, status, reason, evidence, author, created_at, beside }) => {
    const details = [
      status === "current" ? "inferred" : `inferred, ${status}`,
      `by ${author}${created_at && ` on ${created_at.slice(0, 10)}`}`,
      ...evidence.map(formatCitation),
      ...(beside ? [`same lines as ${beside.join(", ")}`] : []),
    ];
    return [[id, content], ["", details.join("; ")], ...(reason ? [["", reason]] : [])];
  });
  return table(rows);
}
