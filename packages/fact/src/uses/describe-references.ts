import type { CodeLine, References, Use, UsedDefinition } from "../contract.js";
import {
  describeDefinition,
  describeLine,
  indent,
  joinBlocks,
  listBounded,
  listGaps,
  listLinks,
  noteCuts,
  type SkippedPlace,
} from "./lines.js";

/** In lines, for all the definitions together. */
const ROOM = { resolved: 120, possible: 60, mentions: 20, overrides: 20, links: 20 };
const MAX_DEFINITIONS_WITH_USES = 10;
const MAX_DEFINITIONS_NAMED = 30;

const isResolved = ({ certainty }: Use) => certainty === "resolved";
const countResolved = ({ uses }: UsedDefinition) => uses.filter(isResolved).length;

/** The text form of `refs`. It is bounded, and says what it leaves out. */
export function describeReferences(found: References & { unsearched?: readonly SkippedPlace[] }): string {
  const { definitions, mentions } = found;
  const mostUsedFirst = definitions
    .map((definition) => ({ definition, count: countResolved(definition) }))
    .sort((left, right) => right.count - left.count)
    .map(({ definition }) => definition);
  const detailed = mostUsedFirst.slice(0, MAX_DEFINITIONS_WITH_USES);
  const shared = listSharedGuesses(definitions);

  const text = joinBlocks([
    definitions.length > 1
      ? [`${definitions.length} definitions have this name. For one of them, give Owner.name or path:line.`]
      : [],
    ...detailed.map((definition) => describeUses(definition, { shared, shares: detailed.length })),
    listBounded("Other definitions", mostUsedFirst.slice(MAX_DEFINITIONS_WITH_USES), {
      most: MAX_DEFINITIONS_NAMED,
      describe: (definition) => `${describeDefinition(definition)}: ${countResolved(definition)} resolved`,
    }),
    listBounded("Possible uses of more than one of these", spread([...shared], ROOM.possible), {
      most: ROOM.possible,
      describe: describeLine,
    }),
    listBounded("Mentions in strings, comments and other files", spread(mentions, ROOM.mentions), {
      most: ROOM.mentions,
      describe: describeLine,
    }),
    listGaps(found),
  ]);
  return noteCuts(text, "Narrow it to a folder or to one definition, or ask for JSON, which is complete.");
}

/** Where not all fit, each file gets a line before any gets a second, and imports come last. */
function spread<Line extends CodeLine & { readonly kind?: string }>(
  lines: readonly Line[],
  room: number,
): readonly Line[] {
  if (lines.length <= room) return lines;
  const counts = new Map<string, number>();
  const turns = lines.map((line) => {
    if (line.kind === "import") return { line, turn: lines.length };
    counts.set(line.path, (counts.get(line.path) ?? 0) + 1);
    return { line, turn: counts.get(line.path) ?? 0 };
  });
  const shown = new Set(
    turns
      .sort((left, right) => left.turn - right.turn)
      .slice(0, room)
      .map(({ line }) => line),
  );
  return [...lines.filter((line) => shown.has(line)), ...lines.filter((line) => !shown.has(line))];
}

/** One object stands for a use, however many definitions it may be of. */
function listSharedGuesses(definitions: readonly UsedDefinition[]): Set<Use> {
  const [seen, shared] = [new Set<Use>(), new Set<Use>()];
  for (const { uses } of definitions) {
    for (const use of uses) if (!isResolved(use)) (seen.has(use) ? shared : seen).add(use);
  }
  return shared;
}

function describeUses(
  definition: UsedDefinition,
  { shared, shares }: { shared: ReadonlySet<Use>; shares: number },
): string[] {
  const { uses, redeclarations = [], overrides = [], links } = definition;
  const share = (room: number) => Math.ceil(room / shares);
  const resolved = uses.filter(isResolved);
  const possible = uses.filter((use) => !isResolved(use) && !shared.has(use));
  const hasOnlyShared = uses.length > 0 && resolved.length + possible.length === 0;
  return [
    describeDefinition(definition),
    ...indent([
      ...(uses.length === 0
        ? ["No use was found in code."]
        : hasOnlyShared
          ? ["No use is resolved. Those that are possible are below."]
          : []),
      ...listBounded("Resolved uses", spread(resolved, share(ROOM.resolved)), {
        most: share(ROOM.resolved),
        describe: describeLine,
      }),
      ...listBounded("Possible uses", spread(possible, share(ROOM.possible)), {
        most: share(ROOM.possible),
        describe: describeLine,
      }),
      ...listBounded("Also declared as", redeclarations, {
        most: share(ROOM.overrides),
        describe: describeDefinition,
      }),
      ...listBounded("Overridden or implemented by", overrides, {
        most: share(ROOM.overrides),
        describe: describeDefinition,
      }),
      ...listLinks(links, share(ROOM.links)),
    ]),
  ];
}
