import { createGlobMatcher } from "@gromit/files/glob";
import type { SimpleCommand } from "@gromit/text";
import { getText, matchOneWord, shellQuote, splitShell, type Table } from "@gromit/text/internal";
import { findEffects } from "../../commands/effects.js";
import { positional } from "../../commands/launchers.js";
import { describeTests, type TestDetails } from "../../commands/narrow/describe-tests.js";
import type { ProjectFiles } from "../../commands/project-files.js";
import { type PackageManager, runScript } from "./package-manager.js";

export interface NodePackage {
  readonly cwd: string;
  readonly scripts: Table;
  readonly manager: PackageManager;
  readonly project: ProjectFiles;
}

/** These are on the path outside a script too. */
const SYSTEM_PROGRAMS =
  matchOneWord(`node npm npx pnpm yarn bun bunx deno make sh bash python3? php go cargo docker git
  env cp mv mkdir touch chmod ln [^/]*/[^]*`);
const MANAGER_CALL = /^(?:npm|pnpm|yarn|bun)$/;
const MAX_DEPTH = 5;
const MAX_SCRIPTS = 20;

/** `extra` are the arguments that the script is always given. `whole` is the command that starts it. */
export async function describeScriptTests(
  { name, whole, extra }: { name: string; whole: string; extra: readonly string[] },
  own: NodePackage,
): Promise<TestDetails> {
  const { cwd, scripts, manager, project } = own;
  const texts: string[] = [];
  const steps = await unfoldScript(name, { before: [], after: extra, depth: 0 }, { ...own, texts });
  const lastWritten = splitShell(getText(scripts, name) ?? "").at(-1)?.written ?? [];
  const endsWithOwnStep = [...lastWritten, ...extra].join(" ") === steps.at(-1)?.written.join(" ");
  const takesArguments = endsWithOwnStep && !getText(scripts, `post${name}`);
  // What the hook before it starts, the one after it may have to stop.
  const tearsDown = getText(scripts, `pre${name}`) && getText(scripts, `post${name}`);
  const invocation = {
    withArguments: takesArguments ? whole : undefined,
    formatStep: tearsDown ? undefined : (written: readonly string[]) => startInstalled(written, manager),
  };
  return describeTests({ steps, text: texts.join("\n"), cwd }, invocation, project);
}

/** A script finds the package's programs by itself, and a shell doesn't. */
export function startInstalled(written: readonly string[], manager: PackageManager): string {
  const program = written.findIndex((word) => !/^\w+=/.test(word));
  return (
    SYSTEM_PROGRAMS.test(written[program] ?? "") ? written : written.toSpliced(program, 0, manager.exec)
  ).join(" ");
}

/** The steps of a script, with its hook before them, and those of each script of tests that it calls in their place. */
async function unfoldScript(
  name: string,
  { before, after, depth }: { before: readonly string[]; after: readonly string[]; depth: number },
  own: NodePackage & { texts: string[] },
): Promise<SimpleCommand[]> {
  const { cwd, scripts, manager, project, texts } = own;
  const body = [getText(scripts, name), ...after].join(" ");
  const hook = getText(scripts, `pre${name}`) ? splitShell(runScript(manager, `pre${name}`)) : [];
  const steps: SimpleCommand[] = [...hook];
  texts.push(body);
  for (const step of splitShell(body).flatMap((each) => splitSeries(each, own))) {
    const called = depth < MAX_DEPTH ? readScriptCall(step, scripts) : undefined;
    const runsTests =
      called && (await findEffects(`npm run ${shellQuote(called.name)}`, project, cwd)).includes("test");
    steps.push(
      ...(runsTests && texts.length < MAX_SCRIPTS
        ? await unfoldScript(called.name, { ...called, depth: depth + 1 }, own)
        : [step]),
    );
  }
  const [variables] = splitShell(before.join(" "));
  if (!variables) return steps;
  return steps.map(({ words, written, dynamic }) => ({
    words: [...variables.words, ...words],
    written: [...variables.written, ...written],
    dynamic,
  }));
}

/** `run-s build test:*` is a call of each of those scripts. */
function splitSeries(step: SimpleCommand, { scripts, manager }: NodePackage): SimpleCommand[] {
  const [program = "", ...args] = step.words;
  if (!/^(?:run-[sp]|npm-run-all)$/.test(program)) return [step];
  const names = positional(args).flatMap((glob) => Object.keys(scripts).filter(createGlobMatcher([glob])));
  return names.flatMap((name) => splitShell(runScript(manager, name)));
}

function readScriptCall({ words, written, dynamic }: SimpleCommand, scripts: Table) {
  const start = words.findIndex((word) => !/^\w+=|^cross-env$/.test(word));
  const [program = "", verb] = words.slice(start);
  const nameAt = start + (verb === "run" || verb === "run-script" ? 2 : 1);
  const name = words[nameAt] ?? "";
  // `bun test` is bun's own runner, not the script.
  const isCall =
    MANAGER_CALL.test(program) && !(program === "bun" && verb === "test") && getText(scripts, name);
  if (!isCall || dynamic) return undefined;
  const before = written.slice(0, start).filter((word) => word !== "cross-env");
  return { name, before, after: written.slice(nameAt + 1).filter((word) => word !== "--") };
}
