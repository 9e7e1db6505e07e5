import { describeShown } from "@gromit/fact/internal/uses";
import type { FileSummary, Found, FoundFile, SymbolSummary } from "@gromit/memory";
import { inOption, jsonOption, print, projectOption, table, tell, wholeNumber } from "@gromit/terminal";
import { listSome, plural, printableLine } from "@gromit/text/internal";
import type { Command } from "commander";
import { withMemory } from "../wiring.js";
import { readTask } from "./task-words.js";

const MAX_PLACES_NAMED = 5;

export function addLookupCommands(program: Command): void {
  program
    .command("find")
    .description("rank the files that a task is likely to need")
    .argument("<task...>", "the task in words, or - for standard input")
    .option("--limit <count>", "how many files to give (default: 10)", wholeNumber)
    .addOption(inOption())
    .option("--explain", "show each signal's share of a file's rank")
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (words, options, command) => {
      const task = await readTask(words, command);
      const how = { limit: options.limit, within: options.in, explain: options.explain };
      const found = await withMemory(command, { project: options.project }, (memory) =>
        memory.find(task, how),
      );
      if (found.weak && !options.json)
        tell(found.files.length > 0 ? "No file matches well." : "No file matches.");
      print(found, options, describeFound);
    });

  program
    .command("show")
    .description("print a file's definitions and ties, or a definition's source and what it calls")
    .argument("<target>", "a file, name, Owner.name, path:name, or the path:line of a definition")
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (target, options, command) => {
      const shown = await withMemory(command, { project: options.project }, (memory) =>
        memory.show<FileSummary | SymbolSummary>(target),
      );
      print(shown, options, () => ("definitions" in shown ? describeShown(shown) : describeFile(shown)));
    });
}

function describeFound({ files, unsearched = [] }: Found): string {
  const places = unsearched.map(({ path, reason }) => `${printableLine(path)} (${reason})`);
  const notice = places.length > 0 ? [`Not searched: ${listSome(places, MAX_PLACES_NAMED)}.`] : [];
  return [...files.map(describeHit), ...notice].join("\n");
}

function describeHit({ path, score, reasons, symbols, signals = [] }: FoundFile): string {
  const details = [
    reasons.join("; "),
    symbols.map(({ name, start_line }) => `${name}:${start_line}`).join(" "),
    signals
      .filter(({ share }) => Math.abs(share) >= 0.005)
      .map(({ name, share }) => `${name} ${Math.round(100 * share)}%`)
      .join(", "),
  ];
  return [
    `${score.toFixed(2)}  ${printableLine(path)}`,
    ...details.filter(Boolean).map((line) => `      ${line}`),
  ].join("\n");
}

function describeFile({
  path,
  language,
  lines,
  skipped,
  symbols,
  imports,
  imported_by,
  tests,
  links = [],
}: FileSummary): string {
  const lists = {
    Definitions: symbols.map(({ name, kind, start_line, end_line }) => [
      `${start_line}-${end_line}`,
      kind,
      name,
    ]),
    Imports: imports.map((each) => [each]),
    "Imported by": imported_by.map((each) => [each]),
    Tests: tests.map((each) => [each]),
    "Linked by convention": links.map((link) => [
      link.relation,
      `${link.path}:${link.line}`,
      link.name ?? "",
    ]),
  };
  return [
    `${printableLine(path)} (${skipped ? `not read: it is ${skipped}` : `${language}, ${plural(lines, "line")}`})`,
    ...Object.entries(lists).flatMap(([title, rows]) =>
      rows.length > 0 ? `${title}\n${table(rows.map((row) => ["", ...row]))}` : [],
    ),
  ].join("\n\n");
}
