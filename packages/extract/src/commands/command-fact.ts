import type { Citation, CommandData, CommandKind, FactDraft } from "@gromit/fact/contract";
import { abbreviate, getFolder } from "@gromit/text/internal";
import { checkedBy } from "./ecosystems.js";
import { withoutLaunchers } from "./launchers.js";
import type { TestDetails } from "./narrow/describe-tests.js";
import { isNeverProof, isSideJob, kindByName } from "./script-names.js";
import { type Effects, NEVER_OFFERED } from "./tools.js";

/** What maintainers wrote for people beats what they wrote for CI, and both beat a guess. */
const RANKS = { script: 50, docs: 45, ci: 40, default: 20 };
const PLAIN_NAME_BONUS = 20;
const NAME_AGREES_BONUS = 5;
const GUESS_COST = 2;
/** CI runs one check under many settings, and the call with the fewest is the general one. */
const SETTING = /(?:^| )(?:-[DP](?!warnings)\w|--features|[A-Z_]+=)/g;
const SETTING_COST = 2.5;
const MAX_LENGTH = 300;

const FORMATTER = /(?<!-)\b(?:fmt|format|black|isort|prettier)\b/;
/** It looks for one kind of fault, so it is no stand-in for the linter. */
const SCANNER = /^(?:bundle exec |bin\/)?brakeman\b/;
const FIXES = /(?<!no[-_])(?:\b|_)(?:(?:auto)?fix|update|baseline)(?:\b|_)/;
/** As in `fixtures:build`. */
const BUILDS_A_PART = /^(?!build|compile)\w+[:_-]build\b/;

const VERBS: Record<CommandKind, string> = { test: "Test", lint: "Lint", build: "Build" };
/** A script that builds and then tests is a way to test. */
const KINDS = ["test", "build", "lint"] as const;

export interface StatedCommand extends Pick<CommandData, "name" | "run" | "cwd" | "partial">, TestDetails {
  readonly origin: keyof typeof RANKS;
  readonly effects: Effects;
  readonly evidence: Citation;
  /** Added to its rank. */
  readonly bonus?: number;
}

/** A fact for a command that tests, lints or builds. Nothing for any other, or for one that also does what is never offered. */
export function commandFact({
  origin,
  effects,
  evidence,
  bonus = 0,
  ...command
}: StatedCommand): FactDraft[] {
  const { name, run, cwd } = command;
  const named = origin === "script" ? kindByName(name) : undefined;
  const kind = chooseKind(effects, named);
  const isUnsafe =
    effects.some((effect) => NEVER_OFFERED.includes(effect)) || (origin === "script" && isNeverProof(name));
  if (!kind || isUnsafe || run.length > MAX_LENGTH) return [];
  const isAside = origin === "script" && (isSideJob(name) || (kind === "build" && BUILDS_A_PART.test(name)));
  // Building the docs or an image says nothing of whether the project builds.
  if (isAside && kind === "build") return [];

  const languages = [...new Set(effects)].flatMap((effect) => /^checks:(.*)/.exec(effect)?.[1] ?? []);
  // `twine-check` may check anything, and its name is all that makes it a lint.
  const isGuess =
    kind === "lint" && effects.includes("unknown") && languages.length === 0 && !name.includes("lint");
  const nameBonus =
    name === named ? PLAIN_NAME_BONUS + NAME_AGREES_BONUS : isGuess ? -GUESS_COST : NAME_AGREES_BONUS;
  const data: CommandData = {
    ...command,
    name: abbreviate(name, 80),
    kind,
    rank: RANKS[origin] + bonus + (named === kind ? nameBonus : 0) - estimateCost(run, origin),
    ...(languages.length > 0 && { languages }),
    ...((effects.includes("rewrites") || (origin === "script" && kind !== "build" && FIXES.test(name))) && {
      rewrites: true,
    }),
    ...((isAside || SCANNER.test(run)) && { partial: true }),
    ...(origin === "default" && { default: true }),
  };
  const content = `${VERBS[kind]} with \`${run}\`${cwd === "." ? "" : ` in ${cwd}`}`;
  return [{ kind: "command", content, evidence: [evidence], data: { ...data } }];
}

/** The usual command for a tool that `evidence` shows to be in use. It runs in that file's folder. */
export function defaultCommand(
  kind: CommandKind,
  run: string,
  evidence: Citation,
  more: Partial<StatedCommand> = {},
): FactDraft[] {
  const [program = "", verb = ""] = withoutLaunchers(run.split(" "));
  const name = /^\w[\w:]*$/.test(verb) ? `${program} ${verb}` : program;
  const effects = [kind, ...checkedBy(program)];
  const cwd = getFolder(evidence.path);
  return commandFact({ name, run, cwd, effects, evidence, origin: "default", ...more });
}

/** Of two that are otherwise equal, the shorter is the more general, and a linter finds more than a formatter. */
function estimateCost(run: string, origin: StatedCommand["origin"]): number {
  const settings = origin === "ci" ? (run.match(SETTING)?.length ?? 0) : 0;
  return settings * SETTING_COST + Number(FORMATTER.test(run)) + run.length / MAX_LENGTH;
}

function chooseKind(effects: Effects, named: CommandKind | undefined): CommandKind | undefined {
  const found = KINDS.filter((kind) => effects.includes(kind));
  if (named && found.includes(named)) return named;
  return found[0] ?? (effects.includes("check-or-build") ? "lint" : undefined);
}
