import type { Command, CommandData, Narrowing } from "@gromit/fact/contract";
import type { ListingReader } from "../contract.js";
import { findEffects } from "./effects.js";
import { describeShellTests, type TestDetails } from "./narrow/describe-tests.js";
import { createProjectFiles } from "./project-files.js";
import { NEVER_OFFERED } from "./tools.js";

type Declared = Pick<CommandData, "kind" | "run" | "cwd">;

export interface CommandDetails extends TestDetails, Pick<CommandData, "languages" | "rewrites"> {
  /** Why it wouldn't be offered if a manifest stated it. */
  readonly hazard?: string;
}

const HAZARDS: Readonly<Record<string, string>> = {
  ships: "it publishes or deploys",
  watches: "it never ends",
  database: "it changes a database",
};

/** What a command that a person typed does, and how to run only some of its tests. */
export async function examineCommand(
  command: Declared,
  { repo, observed }: { repo: ListingReader; observed: readonly Command[] },
): Promise<CommandDetails> {
  const { kind, run, cwd } = command;
  const project = createProjectFiles(repo);
  const effects = await findEffects(run, project, cwd);
  const languages = effects.flatMap((effect) => /^checks:(.*)/.exec(effect)?.[1] ?? []);
  const neverOffered = effects.find((effect) => NEVER_OFFERED.includes(effect));
  const rewrites = effects.includes("rewrites");
  const hazard = neverOffered ? HAZARDS[neverOffered] : rewrites && kind === "test" && "it rewrites files";
  const details =
    kind === "test" &&
    (borrowDetails(command, observed) ?? keepFilters(run, await describeShellTests(run, cwd, project)));
  return {
    ...details,
    // A step that isn't known may check any language.
    ...(languages.length > 0 && !effects.includes("unknown") && { languages: [...new Set(languages)] }),
    ...(rewrites && { rewrites }),
    ...(hazard && { hazard }),
  };
}

/** Narrowing drops filters by name or mark, but whoever typed one means those tests not to run. */
function keepFilters(run: string, details: TestDetails): TestDetails {
  const { narrow, filters, selects, runs_more } = details;
  if (!narrow || !filters) return details;
  const takesFilesAtItsEnd = narrow.runner === "pytest" && !selects && !runs_more && !/[|&;>]/.test(run);
  return { ...details, narrow: takesFilesAtItsEnd ? { ...narrow, prefix: run } : undefined };
}

/** A script or a task is narrowed as the observed command is, after any variables and steps that come before it. */
function borrowDetails({ run, cwd }: Declared, observed: readonly Command[]): TestDetails | undefined {
  const dropVerb = (text: string) => text.replace(/\b(npm|pnpm|yarn) run /, "$1 ");
  for (const known of observed.filter((each) => each.kind === "test" && each.cwd === cwd)) {
    const before = findSetUp(dropVerb(run), dropVerb(known.run));
    if (before === undefined || !known.narrow) continue;
    const narrow = before === "" ? known.narrow : prepend(before, known.narrow);
    const { selects, filters, sets_up, runs_more } = known;
    if (narrow) return { narrow, selects, filters, sets_up, runs_more };
  }
  return undefined;
}

/** What stands before `known` in `run`, if that is only variables, or steps that stay in the folder. */
function findSetUp(run: string, known: string): string | undefined {
  if (!run.endsWith(known)) return undefined;
  const before = run.slice(0, -known.length);
  const lastStep = before.split("&& ").at(-1) ?? "";
  const isOnlyVariables = lastStep.split(" ").every((word) => word === "" || /^\w+=/.test(word));
  return isOnlyVariables && /^$| $/.test(before) && !/\b(?:cd|pushd) /.test(before) ? before : undefined;
}

/** A variable would reach only the first of several steps. */
function prepend(before: string, narrow: Narrowing): Narrowing | undefined {
  if (narrow.cwd || narrow.prefix.includes("&&")) return undefined;
  return { ...narrow, prefix: before + narrow.prefix };
}
