import type { Command } from "@gromit/fact/contract";
import { normalizeRun } from "@gromit/fact/internal/plain";

/** A command that a person declared or hid. A `DeclaredCommand` of `@gromit/doctrine` is one. */
export interface Declaration extends Pick<Command, "run" | "cwd" | "source"> {
  readonly id: string;
  readonly kind: Command["kind"] | "hidden";
  readonly scope: readonly string[];
}

/** For each observed command that is hidden, by its fact's id, the id of the declaration that hides it. */
export function listHidden(
  declared: readonly Declaration[],
  observed: readonly Command[],
): Map<string, string> {
  const hiders = new Map<string, string>();
  for (const { id, run } of declared.filter(({ kind }) => kind === "hidden"))
    for (const { fact_id } of findNamedCommands(run, observed)) hiders.set(fact_id, id);
  return hiders;
}

/** People copy a command from a packet, so where none is spelled so, a narrowed form names the one that it came from. */
export function findNamedCommands(typed: string, commands: readonly Command[]): Command[] {
  const wanted = normalizeRun(typed);
  const exact = commands.filter(({ run }) => normalizeRun(run) === wanted);
  if (exact.length > 0) return exact;
  const measureMatch = ({ narrow }: Command) =>
    narrow && isNarrowedFrom(typed, narrow.prefix) ? narrow.prefix.length : 0;
  const longest = Math.max(1, ...commands.map(measureMatch));
  return commands.filter((command) => measureMatch(command) === longest);
}

/** Whether a command is `prefix`, perhaps with arguments after it. */
export function isNarrowedFrom(run: string, prefix: string): boolean {
  return `${normalizeRun(run)} `.startsWith(`${normalizeRun(prefix)} `);
}
