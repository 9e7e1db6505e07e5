import { GromitError } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell/contract";
import { classifyPrompt, type PromptKind } from "@gromit/text/internal/prompt";
import type { Candidate } from "./budget/candidate.js";
import { fitPacket } from "./budget/fit.js";
import type { CompileOptions, Compiler, Level, ProjectView } from "./contract.js";
import { selectForNoTask } from "./levels/no-task.js";
import { selectForOverview } from "./levels/overview.js";
import { selectForProject } from "./levels/project.js";
import { selectForQuestion } from "./levels/question.js";
import { selectForTask } from "./levels/task.js";
import { loadTokenCounter } from "./tokens/counter.js";

type Select = (view: ProjectView, options: CompileOptions) => Candidate[] | Promise<Candidate[]>;

/** Most packets are for a task in words, so the code for specs and for changes is loaded late. */
const LEVELS: Readonly<Record<Level, { budget: number; select: Select }>> = {
  project: { budget: 4000, select: selectForProject },
  spec: {
    budget: 6000,
    select: async (view, options) => (await import("./levels/spec.js")).selectForSpec(view, options),
  },
  task: {
    budget: 8000,
    select: async (view, options) =>
      options.work
        ? (await import("./levels/changes.js")).selectForChanges(view, options.work, options)
        : selectForTask(view, options),
  },
};

/** For words that ask for no change. */
const OTHER_PROMPTS: Readonly<Partial<Record<PromptKind, Select>>> = {
  "no-task": selectForNoTask,
  overview: selectForOverview,
  question: selectForQuestion,
};

interface CompilerOptions {
  /** Calls `use` with the cell's current view, which needs only the facts that the level `shown` shows. */
  withProject<T>(
    cell: Cell,
    use: (view: ProjectView) => Promise<T>,
    signal: AbortSignal | undefined,
    shown: Level,
  ): Promise<T>;
}

/** A spec's task is a task, and whoever names files wants their code, whatever the words. */
function classifyRequest(level: Level, { task, spec, work, files, within }: CompileOptions): PromptKind {
  if (level !== "task" || spec || work || !task?.trim()) return "task";
  const kind = classifyPrompt(task);
  if (kind !== "question" && files?.length) return "task";
  return kind === "overview" && within !== undefined && within !== "." ? "task" : kind;
}

export function createCompiler({ withProject }: CompilerOptions): Compiler {
  return {
    async compile(cell, level, options = {}) {
      if (!Object.hasOwn(LEVELS, level)) {
        throw new GromitError("INVALID_ARGUMENT", `"${level}" is not a level.`, {
          remedy: "Use project, spec or task.",
        });
      }
      const { budget = LEVELS[level].budget } = options;
      if (!Number.isSafeInteger(budget) || budget < 0) {
        throw new GromitError("INVALID_ARGUMENT", `${budget} is not a budget.`, {
          remedy: "Give a whole number of tokens, or 0 for no limit.",
        });
      }
      const kind = classifyRequest(level, options);
      const selectCandidates = OTHER_PROMPTS[kind] ?? LEVELS[level].select;
      const select = async (view: ProjectView) => ({
        git_sha: view.gitSha,
        candidates: (await selectCandidates(view, options)).filter(
          ({ name }) => !options.without?.includes(name),
        ),
      });
      const shown = kind === "overview" ? "project" : level;
      const { git_sha, candidates } = await withProject(cell, select, options.signal, shown);
      const countTokens = options.countTokens ?? loadTokenCounter();
      if (typeof countTokens(level) !== "number") {
        throw new GromitError("INVALID_ARGUMENT", "countTokens must return a number.", {
          remedy: "Give a function such as (text) => encode(text).length, and not an async one.",
        });
      }
      return fitPacket({ level, project: cell.name, git_sha, budget }, candidates, countTokens);
    },
  };
}
