import { indexBy, plural, printableLine, shellQuote } from "@gromit/text/internal";
import type { Reach, Reached } from "../contract.js";
import {
  describeDefinition,
  indent,
  joinBlocks,
  listBounded,
  listGaps,
  noteCuts,
  type SkippedPlace,
} from "./lines.js";

const ROOM = { nearest: 60, further: 25, tests: 30, definitions: 10 };

interface Impact extends Reach {
  readonly tests: readonly string[];
  readonly commands: readonly { readonly run: string; readonly cwd: string }[];
  readonly maySkip?: readonly { readonly test: string; readonly path: string; readonly line: number }[];
  readonly unsearched?: readonly SkippedPlace[];
}

/** The text form of `impact`. It is bounded, and says what it leaves out. */
export function describeImpact(impact: Impact): string {
  const { definitions, reached, unfollowed, tests, commands, maySkip = [] } = impact;
  const isTest = new Set(tests);
  const hasManyOrigins =
    definitions.length > 1 ||
    new Set(reached.flatMap(({ depth, through }) => (depth === 1 ? [through] : []))).size > 1;
  // A test file is listed once, below, however many of its tests are reached.
  const inCode = reached.filter(
    ({ path }) => !isTest.has(path) || definitions.some((each) => each.path === path),
  );
  const levels = [...indexBy(inCode, ({ depth }) => [String(depth)])].map(([depth, items]) =>
    listBounded(depth === "1" ? "Reached directly" : `Reached in ${depth} steps`, items, {
      most: depth === "1" ? ROOM.nearest : ROOM.further,
      describe: (item) => describeReached(item, item.depth > 1 || hasManyOrigins),
    }),
  );
  const firstInTest = new Map(reached.toReversed().map((item) => [item.path, item]));
  const describeTest = ({ path }: { path: string }) => {
    const item = firstInTest.get(path);
    return item
      ? describeReached(item, item.depth > 1)
      : printableLine(`${path}, by its name or its imports`);
  };

  const text = joinBlocks([
    definitions.length === 1
      ? definitions.map(describeDefinition)
      : listBounded("Definitions with this name", definitions, {
          most: ROOM.definitions,
          describe: describeDefinition,
        }),
    ...levels,
    reached.length === 0
      ? ["Nothing was found to use it. `refs` also lists mentions, as in strings and config."]
      : [],
    unfollowed > 0
      ? [`What lies beyond ${plural(unfollowed, "definition")} wasn't followed, for the depth or a limit.`]
      : [],
    listBounded(
      "Tests that would notice",
      tests.map((path) => ({ path })),
      { most: ROOM.tests, describe: describeTest },
    ),
    tests.length === 0 ? ["No test was found to reach it."] : [],
    commands.length > 0 ? ["Run:", ...indent(commands.map(describeCommand))] : ["No test command was found."],
    maySkip.map(({ test, path, line }) =>
      printableLine(`Check that ${test} ran. It may skip its tests, by ${path}:${line}.`),
    ),
    listGaps(impact),
  ]);
  return noteCuts(text, "JSON has it all.");
}

function describeReached(
  { path, line, name, relation, certainty, through }: Reached,
  namesStep: boolean,
): string {
  const notes = [relation, certainty === "possible" && certainty, namesStep && `through ${through}`].filter(
    Boolean,
  );
  return printableLine(
    `${path}:${line}${name ? ` ${name}` : ""}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`,
  );
}

function describeCommand({ run, cwd }: Impact["commands"][number]): string {
  return printableLine(cwd === "." ? run : `cd ${shellQuote(cwd)} && ${run}`);
}
