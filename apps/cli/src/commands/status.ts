import type { Status } from "@gromit/memory";
import { jsonOption, print, table } from "@gromit/terminal";
import { abbreviate, plural } from "@gromit/text/internal";
import type { Command } from "commander";
import { withMemory } from "../wiring.js";

export function addStatusCommand(project: Command): void {
  project
    .command("status [name]")
    .description("say what is known, and whether it is current")
    .option("--check", "exit with 1 if an inferred fact, a note or a rule is stale")
    .addOption(jsonOption())
    .action(async (name, options, command) => {
      const status = await withMemory(command, { project: name }, (memory) => memory.status());
      print(status, options, () => [describeCounts(status), ...describeDrift(status)].join("\n\n"));
      if (options.check && status.stale_facts.length + status.stale_doctrine.length > 0) process.exitCode = 1;
    });
}

function describeCounts({
  name,
  repo_path,
  cell_path,
  git_sha,
  inspected_at,
  fresh,
  files,
  facts,
  commands,
  notes,
}: Status): string {
  const freshness = fresh ? "up to date" : "stale; the next query refreshes what it needs";
  const commit = git_sha ? `at ${git_sha.slice(0, 7)}` : "no commits";
  const none = "no inferred facts: no model is asked without `gromit project inspect --infer`";
  return table([
    ["Project", name],
    ["Repository", `${repo_path} (${plural(files, "file")}, ${commit})`],
    ["Cell", cell_path],
    ["Inspected", inspected_at ? `${inspected_at}, ${freshness}` : "not yet"],
    [
      "Declared",
      plural(facts.declared - commands, "rule") + (commands > 0 ? `, ${plural(commands, "command")}` : ""),
    ],
    ["Observed", plural(facts.observed, "fact")],
    ["Inferred", facts.inferred > notes ? plural(facts.inferred - notes, "fact") : none],
    ...(notes > 0 ? [["Remembered", plural(notes, "note")]] : []),
  ]);
}

function describeDrift({ stale_facts, stale_doctrine }: Status): string[] {
  const block = (heading: string, entries: readonly (readonly [string, string, string])[]) => {
    const rows = entries.flatMap(([id, text, why]) => [
      [id, abbreviate(text, 100)],
      ["", why],
    ]);
    return entries.length > 0 ? [`${heading}\n${table(rows)}`] : [];
  };
  return [
    ...block(
      "Stale facts, left out until `gromit project inspect --infer`:",
      stale_facts.filter(({ author }) => !author).map(({ id, content, reason }) => [id, content, reason]),
    ),
    ...block(
      "Stale notes, left out until their lines come back. `gromit remember` renews one, and `gromit forget` deletes it:",
      stale_facts.filter(({ author }) => author).map(({ id, content, reason }) => [id, content, reason]),
    ),
    ...block(
      "Stale doctrine, to correct with `gromit doctrine edit`:",
      stale_doctrine.map(({ id, summary, missing }) => [id, summary, `Not there: ${missing.join(", ")}`]),
    ),
  ];
}
