import type { Warn } from "@gromit/errors";
import type { Command, CommandKind, ListedFile } from "@gromit/fact/contract";
import { TEAM_FILE } from "@gromit/fact/internal/plain";
import { listFilesBelow, REDACTED } from "@gromit/text/internal";
import { putDeclaredFirst } from "./declared-commands.js";
import { type Declaration, listHidden } from "./hidden-commands.js";

export interface WeighedCommands {
  /** Declared and observed, without the hidden ones. Best first within each kind. */
  readonly commands: readonly Command[];
  /** Why a declared one isn't offered, by its id. */
  readonly withheld: Readonly<Record<string, string>>;
}

interface Request {
  readonly declared: readonly Declaration[];
  /** Best first within each kind. */
  readonly observed: readonly Command[];
  readonly repo: { readonly files: readonly ListedFile[] };
  readonly warn: Warn;
  /** What a command does, and how to narrow it. A hazard is why it wouldn't be offered if a manifest stated it. */
  examineCommand(
    command: Pick<Command, "kind" | "run" | "cwd">,
  ): Promise<Partial<Command> & { hazard?: string }>;
}

/** Sets what people have declared above what was observed, and leaves out what they have hidden. */
export async function weighCommands(request: Request): Promise<WeighedCommands> {
  const { declared, observed, warn } = request;
  const offered: Command[] = [];
  const withheld: Record<string, string> = {};
  for (const { kind, ...each } of declared) {
    if (kind === "hidden") continue;
    const examined = await examine({ ...each, kind }, request);
    if (typeof examined !== "string") offered.push(examined);
    else {
      withheld[each.id] = examined;
      warn({ code: "COMMAND_WITHHELD", message: `The command "${each.run}" isn't offered: ${examined}.` });
    }
  }
  const hidden = listHidden(declared, observed);
  const shown = observed.filter(({ fact_id }) => !hidden.has(fact_id));
  return { commands: putDeclaredFirst(offered, passOnPrimary(shown, observed)), withheld };
}

/** The command as it is offered, or why it isn't. */
async function examine(
  { id, kind, run, cwd, scope, source }: Declaration & { readonly kind: CommandKind },
  { repo, examineCommand }: Request,
): Promise<Command | string> {
  if (run.includes(REDACTED)) return "it holds a secret";
  const files = listFilesBelow(repo, cwd);
  if (cwd !== "." && files.length === 0) return `there is no folder ${cwd}`;
  const { hazard, languages, ...details } = await examineCommand({ kind, run, cwd });
  // Whoever can commit can write that file, so it is trusted no more than a manifest.
  if (hazard && source === TEAM_FILE) return `it comes from ${TEAM_FILE}, and ${hazard}`;
  // A tool for a language that the folder lacks is there to test something else.
  const checksItsLanguages = files.some(({ language }) => languages?.includes(language));
  return {
    name: kind,
    kind,
    run,
    cwd,
    primary: false,
    ...details,
    ...(checksItsLanguages && { languages }),
    ...(scope.length > 0 && { scope }),
    fact_id: id,
    category: "declared",
    source,
  };
}

/** Where the primary command is hidden, the next that can check the same takes its place. */
function passOnPrimary(shown: readonly Command[], observed: readonly Command[]): Command[] {
  const heirs = observed
    .filter((command) => command.primary && !shown.includes(command))
    .map(({ kind, languages }) =>
      shown.find(
        (each) =>
          each.kind === kind &&
          !each.partial &&
          !each.rewrites &&
          (!languages || !each.languages || each.languages.some((language) => languages.includes(language))),
      ),
    );
  return shown.map((command) => (heirs.includes(command) ? { ...command, primary: true } : command));
}
