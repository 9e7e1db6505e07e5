import { getTable, getText, getTexts, matchOneWord } from "@gromit/text/internal";
import { parseYaml } from "../../formats/yaml.js";
import type { TaskRunner } from "./task.js";

/** Hooks that only report. Any other is taken to rewrite files, as most do. */
const REPORTS =
  matchOneWord(`(?:check|detect|validate|rst|python-no)-.* python-check.* flake8 mypy pyright pylint bandit ruff
  ruff-check eslint shellcheck actionlint yamllint codespell debug-statements no-commit-to-branch gitleaks zizmor`);

export const preCommit: TaskRunner = {
  program: "pre-commit",
  files: [".pre-commit-config.yaml"],
  installedBy: "python",
  call: () => ["run", "--all-files"],
  called: (args) => (args[0] === "run" ? ["hooks"] : []),

  async parse(text) {
    const { value, lineOf } = await parseYaml(text);
    const hooks = Object.values(getTable(value, "repos")).flatMap((repo) =>
      Object.values(getTable(repo, "hooks")),
    );
    const onlyReports = hooks.every(
      (hook) =>
        REPORTS.test(getText(hook, "id") ?? "") &&
        !/--fix|--write|(?:^| )-w\b/.test([getText(hook, "entry"), ...getTexts(hook, "args")].join(" ")),
    );
    const effects = onlyReports ? (["lint"] as const) : (["lint", "rewrites"] as const);
    const task = { name: "hooks", prerequisites: [], recipe: "", effects, start_line: lineOf("repos") };
    return { tasks: hooks.length > 0 ? [task] : [], defaults: [] };
  },
};
