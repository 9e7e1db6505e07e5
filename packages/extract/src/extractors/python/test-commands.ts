import type { FactDraft } from "@gromit/fact/contract";
import { foldersAbove } from "@gromit/text/internal";
import { defaultCommand } from "../../commands/command-fact.js";
import { describeShellTests } from "../../commands/narrow/describe-tests.js";
import type { ProjectFiles } from "../../commands/project-files.js";
import { startTool } from "./manager.js";
import { findTool, type PythonProject } from "./tools.js";

const CONFTESTS = ["conftest.py", "tests/conftest.py", "test/conftest.py"];
const PYTEST = { name: "pytest", files: ["pytest.ini", ".pytest.ini", "pytest.toml", ...CONFTESTS] };
/** Each makes its folder a project, which then has a command of its own. */
const PYTEST_SETTINGS = ["pytest.ini", "pyproject.toml", "setup.cfg"];
/** pytest-django's option, in pytest's own section. Its group is the top package. */
const DJANGO_SETTINGS =
  /^\[(?:tool[.:])?pytest\b[^\n]*(?:\n(?!\[)[^\n]*){0,200}?\nDJANGO_SETTINGS_MODULE ?= ?["']?(\w+)/m;
const RUNTESTS = "tests/runtests.py";

export const TEST_FILES = [...PYTEST.files, "manage.py", RUNTESTS];

export async function listTestCommands(project: PythonProject, files: ProjectFiles): Promise<FactDraft[]> {
  const { cwd, manager, findFile } = project;
  const manage = findFile(["manage.py"]);
  const runtests = findFile([RUNTESTS]);
  const pytest = findTool(PYTEST, project);
  const facts: FactDraft[] = [];

  if (pytest && (!manage || (await setsUpDjango(project, pytest.settings, files)))) {
    const launcher = startTool("pytest", manager, project.settings[0]);
    // Only this way is the project's own folder on the import path, which code that isn't installed needs.
    const run = `${launcher}${project.isInstalled ? "" : "python -m "}pytest`;
    facts.push(
      ...defaultCommand("test", run, pytest.evidence, {
        name: "pytest",
        cwd,
        ...(await describeShellTests(run, cwd, files)),
      }),
    );
  }
  if (manage && !(await isTestedByPytestAbove(cwd, files))) {
    const run = `${manager.run}python manage.py test`;
    facts.push(
      ...defaultCommand("test", run, manage, {
        name: "manage.py",
        bonus: -0.5,
        narrow: { runner: "django", prefix: run },
      }),
    );
  }
  if (runtests && takesLabels(await files.textOf(cwd, RUNTESTS))) {
    const run = `${manager.run}python ${RUNTESTS}`;
    facts.push(
      ...defaultCommand("test", run, runtests, {
        name: "runtests.py",
        cwd,
        narrow: { runner: "runtests", prefix: run },
      }),
    );
  }
  return facts;
}

/** Whether pytest's settings in a folder above are for this Django project. `manage.py` would pass over pytest's tests. */
async function isTestedByPytestAbove(cwd: string, files: ProjectFiles): Promise<boolean> {
  const manage = (await files.textOf(cwd, "manage.py")) ?? "";
  for (const folder of cwd === "." ? [] : foldersAbove(cwd)) {
    for (const name of PYTEST_SETTINGS) {
      const text = (await files.textOf(folder, name)) ?? "";
      const topPackage = DJANGO_SETTINGS.exec(text)?.[1];
      if (topPackage && new RegExp(`["']${topPackage}\\b`).test(manage)) return true;
    }
  }
  return false;
}

/** As Django's own does. Others may take anything, or nothing. */
function takesLabels(script = ""): boolean {
  return (
    script.includes("django") && /\badd_argument\(\s*["'](?:modules|labels|test_labels)["']/.test(script)
  );
}

/** Without its plugin or a hook, pytest can't even import an application's models. */
async function setsUpDjango(
  { cwd, requirements }: PythonProject,
  settings: unknown,
  files: ProjectFiles,
): Promise<boolean> {
  if (requirements.some(({ text }) => text === "pytest-django")) return true;
  const ownFiles = await Promise.all(PYTEST.files.map((name) => files.textOf(cwd, name)));
  const usesDjango = requirements.length === 0 || requirements.some(({ text }) => text.includes("django"));
  return !usesDjango || /django/i.test(JSON.stringify([settings, ownFiles]));
}
