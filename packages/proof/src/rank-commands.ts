import type { Command, CommandData, Sourced } from "@gromit/fact";
import { compareText, getDepth } from "@gromit/text/internal";

type Stated = CommandData & Sourced;

const KIND_ORDER = ["test", "lint", "build"];
/** For a command that is stated in two files, as when CI calls a script. */
const CONFIRMED_BONUS = 4;

/**
 * Each command once, best first within its kind. The best is primary, unless it
 * rewrites files, is for the docs or the like, or can't check the project's main language.
 */
export function rankCommands(stated: readonly Stated[], mainLanguage: string | undefined): Command[] {
  const isUnfit = ({ rewrites, partial, languages }: Stated) =>
    rewrites === true ||
    partial === true ||
    (mainLanguage !== undefined && languages?.includes(mainLanguage) === false);

  const ordered = mergeRepeats(stated).sort(
    (left, right) =>
      KIND_ORDER.indexOf(left.kind) - KIND_ORDER.indexOf(right.kind) ||
      Number(isUnfit(left)) - Number(isUnfit(right)) ||
      getDepth(left.cwd) - getDepth(right.cwd) ||
      right.rank - left.rank ||
      compareText(left.cwd, right.cwd),
  );
  return ordered.map((command, at) => ({
    ...command,
    primary: ordered[at - 1]?.kind !== command.kind && !isUnfit(command),
  }));
}

function mergeRepeats(stated: readonly Stated[]): Stated[] {
  const repeats = new Map<string, [Stated, ...Stated[]]>();
  for (const command of stated.toSorted((left, right) => right.rank - left.rank)) {
    const key = `${command.cwd} ${command.run.replace(/^(npm|pnpm|yarn|composer) run(?:-script)? /, "$1 ")}`;
    if (!repeats.get(key)?.push(command)) repeats.set(key, [command]);
  }
  return [...repeats.values()].map(([best, ...others]) => ({
    ...best,
    narrow: [best, ...others].find(({ narrow }) => narrow)?.narrow,
    rank: best.rank + (others.some(({ source }) => source !== best.source) ? CONFIRMED_BONUS : 0),
  }));
}
