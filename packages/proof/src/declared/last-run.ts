import { type Command, type CommandRun, revealSkippedTests } from "@gromit/fact";
import type { ProofCommand } from "../contract.js";
import { findNamedCommands } from "./hidden-commands.js";

/** `runs` are oldest first. A command that has failed since is said neither to pass nor to fail to start. */
export function createLastRunFinder(
  runs: readonly CommandRun[],
  known: readonly Command[],
): (
  command: Pick<ProofCommand, "run" | "cwd" | "fact_id">,
) => (CommandRun & { isSameCommand: boolean }) | undefined {
  return ({ run, cwd, fact_id }) => {
    const isSame = (seen: CommandRun) => seen.run === run || seen.run === revealSkippedTests(run);
    const here = known.filter((each) => each.cwd === cwd || each.narrow?.cwd === cwd);
    const isRelated = (seen: CommandRun) =>
      findNamedCommands(seen.run, here).some((each) => each.fact_id === fact_id);
    const related = runs.filter((seen) => seen.cwd === cwd && (isSame(seen) || isRelated(seen)));

    const latest = related.at(-1);
    const own = related.findLast(isSame);
    // Whether it can start is the same for any tests, so there the latest run tells most.
    const telling =
      latest?.outcome === "did_not_start" || own?.outcome === "did_not_start" ? latest : (own ?? latest);
    return telling && telling.outcome !== "failed"
      ? { ...telling, isSameCommand: isSame(telling) }
      : undefined;
  };
}
