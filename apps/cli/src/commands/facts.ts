import { TEAM_FILE } from "@gromit/fact/internal/plain";
import type { Explanation, FactBook, ListedFact } from "@gromit/memory";
import { jsonOption, print, projectOption, table, tell } from "@gromit/terminal";
import { plural } from "@gromit/text/internal";
import { type Command, Option } from "commander";
import { withMemory } from "../wiring.js";

const CATEGORIES = ["declared", "observed", "inferred"];
const STATUSES = ["current", "accepted", "stale", "overridden", "rejected"];
const RELATIONS = {
  based_on: "Based on",
  beside: "Same lines",
  overridden_by: "Beaten by",
  overrides: "Beats",
};
const MAX_CITATIONS_SHOWN = 8;

export function addFactsCommands(program: Command): void {
  const facts = program.command("facts").description("review what is known, and why");
  const add = (usage: string, description: string) =>
    facts.command(usage).description(description).addOption(projectOption()).addOption(jsonOption());

  add("list", "list the facts; rejected ones only if asked for")
    .addOption(new Option("--category <category>", "who stands behind them").choices(CATEGORIES))
    .option("--kind <kind>", "such as risk, invariant, term, summary, command or note")
    .option("--path <path>", "about this file or folder")
    .addOption(new Option("--status <status>", "what is made of them now").choices(STATUSES))
    .action(async (options, command) => {
      const listed = await withBook(command, (book) => book.list(options));
      if (listed.length === 0 && !options.json) tell("No fact matches.");
      print({ facts: listed }, options, () => table(listed.map(formatFactRow)));
    });

  add("why <id>", "show where a fact comes from, and the lines that it cites").action(
    async (id, options, command) =>
      print(await withBook(command, (book) => book.why(id)), options, describeExplanation),
  );

  for (const [verb, description] of [
    ["accept", "keep an inferred fact until its lines change"],
    ["reject", "withhold an inferred fact, and its rewordings"],
  ] as const) {
    add(`${verb} <id>`, description).action(async (id, options, command) =>
      print(await withBook(command, (book) => book[verb](id)), options, (fact) =>
        table([formatFactRow(fact)]),
      ),
    );
  }
}

function withBook<T>(command: Command, use: (book: FactBook) => Promise<T>): Promise<T> {
  return withMemory(command, { project: command.opts().project }, (memory) => use(memory.facts));
}

function formatFactRow({ id, category, kind, status, content }: ListedFact): string[] {
  return [id, status === "current" ? category : `${category}, ${status}`, kind, content];
}

function describeExplanation(fact: Explanation): string {
  const { id, category, kind, content, status, reason, decided_at, timestamp, related, evidence } = fact;
  const head = table([
    ["Fact", `${id}, ${category} ${kind}`],
    ["Says", content],
    ["Status", `${status}${decided_at ? ` (decided ${decided_at})` : ""}${reason ? `. ${reason}` : ""}`],
    ...formatLineage(fact),
    ...(timestamp ? [["Since", timestamp]] : []),
    ...related.map((other) => [
      RELATIONS[other.relation],
      `${other.id}: ${other.content ?? "no longer known"}`,
    ]),
  ]);
  const rest = evidence.length - MAX_CITATIONS_SHOWN;
  return [
    head,
    ...evidence.slice(0, MAX_CITATIONS_SHOWN).map(describeCitation),
    ...(rest > 0 ? [`And ${plural(rest, "more citation")}, which --json gives.`] : []),
  ].join("\n\n");
}

function formatLineage({ category, kind, source, provenance }: Explanation): string[][] {
  if (!provenance && category === "inferred") return [["From", `${source}, through \`remember\``]];
  if (!provenance) {
    const command = kind === "command" ? "`gromit command`" : "`gromit doctrine`";
    return [["From", `a person, through ${source === TEAM_FILE ? source : command}`]];
  }
  const { extractor, extractor_version, git_sha, input_hashes } = provenance;
  const commit = git_sha ? `, at ${git_sha.slice(0, 7)}` : "";
  if (category !== "inferred")
    return [["From", `the extractor ${extractor}, version ${extractor_version}${commit}`]];
  return [
    ["From", `${extractor}, prompt version ${extractor_version || "unknown"}${commit}`],
    ...Object.entries(input_hashes).map(([input, hash], at) => [
      at === 0 ? "Shown" : "",
      `${hash}  ${input}`,
    ]),
  ];
}

function describeCitation({
  path,
  start_line,
  end_line,
  text,
  changed,
}: Explanation["evidence"][number]): string {
  const place = `${path}:${start_line}-${end_line}`;
  if (text === null) return `${place} is gone`;
  const lines = text.split("\n").map((line, at) => `${String(start_line + at).padStart(6)}  ${line}`);
  const cut = !changed && start_line + lines.length <= end_line ? ["     …"] : [];
  return [changed ? `${place} has changed, and now reads:` : place, ...lines, ...cut].join("\n");
}
