import { createWorkflow, type RunnerProject } from "./runner-project.js";

const TEST = "tests/test_fare.py";
const PLAIN_TEST = "from fare import fare\n\ndef test_fare():\n    assert fare() == 42\n";
const CASE = "class FareTest(TestCase):\n    def test_fare(self):\n        self.assertEqual(fare(), 42)\n";
const UNITTEST = `from unittest import TestCase\nfrom fare import fare\n\n${CASE}`;
const MARKED_TEST = `import pytest\npytestmark = pytest.mark.slow\n${PLAIN_TEST}def test_other(): pass\n`;
const PYTEST = { "requirements-dev.txt": "pytest\n" };
const PACKAGE = '[project]\nname = "fares"\nversion = "1"\n';

const DJANGO = {
  "requirements.txt": "Django\n",
  "manage.py": `import os, sys
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
from django.core.management import execute_from_command_line
execute_from_command_line(sys.argv)\n`,
  "settings.py":
    'INSTALLED_APPS = ["shop"]\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}\n',
  "shop/__init__.py": "",
  "shop/tests/__init__.py": "",
  "shop/tests/test_fare.py": `from django.test import TestCase\nfrom shop.fare import fare\n\n${CASE}`,
};
const IN_DJANGO = { source: "shop/fare.py", test: "shop/tests/test_fare.py" };

function createProject(
  name: string,
  prints: string,
  files: RunnerProject["files"],
  { source = "fare.py", test = TEST, needs = "python" } = {},
): RunnerProject {
  return {
    name,
    needs: [needs],
    source,
    tests: [test],
    prints: [prints],
    files: { [source]: "def fare():\n    return 41\n", [test]: PLAIN_TEST, ...files },
  };
}

const IN_SRC = { source: "src/fare.py" };
const toxIni = (environments: string) => ({
  "tox.ini": `[tox]\nskipsdist = true\nenvlist = unit\n${environments}`,
});

export const PYTHON_PROJECTS: readonly RunnerProject[] = [
  createProject("pytest: code that isn't installed", `python -m pytest ${TEST}`, PYTEST),
  createProject("pytest: as the README says", `python -m pytest -q ${TEST}`, {
    "pyproject.toml": `[build-system]\nrequires = []\n${PACKAGE}[tool.pytest.ini_options]\n`,
    "README.md": "# Fares\n\n## Testing\n\n```sh\npython -m pytest -q\n```\n",
  }),
  createProject("pytest: a filter by mark", `python -m pytest ${TEST}`, {
    ...PYTEST,
    Makefile: 'test:\n\tpython -m pytest -m "not slow"\n',
    [TEST]: MARKED_TEST,
  }),
  createProject(
    "pytest: a filter and a threshold in its configuration",
    `python -m pytest -m '' --no-cov ${TEST}`,
    {
      "pytest.ini": '[pytest]\naddopts = -m "not slow" --cov=. --cov-fail-under=100\n',
      "other.py": "unused = 1\n",
      [TEST]: MARKED_TEST,
    },
  ),
  createProject(
    "pytest: a Makefile's export",
    `PYTHONPATH=src pytest ${TEST}`,
    { ...PYTEST, Makefile: "export PYTHONPATH := $(CURDIR)/src:$(PYTHONPATH)\n\ntest:\n\tpytest\n" },
    IN_SRC,
  ),
  createProject("pytest: a target's prerequisite", `make rates.py && python -m pytest ${TEST}`, {
    ...PYTEST,
    Makefile:
      "test: lint rates.py\n\tpython -m pytest tests\nlint:\n\truff check\nrates.py:\n\tcp rates.in rates.py\n",
    "rates.in": "",
    [TEST]: `import rates\n${PLAIN_TEST}`,
  }),
  createProject(
    "pytest: a recipe that enters a project",
    `cd api && PYTHONPATH=. pytest ${TEST}`,
    {
      Makefile: "test:\n\tcd api && PYTHONPATH=. pytest\n",
      "api/pyproject.toml": `${PACKAGE}[tool.pytest.ini_options]\n`,
    },
    { source: "api/fare.py", test: `api/${TEST}` },
  ),
  createProject(
    "pytest: a script that exports",
    "sh scripts/test.sh",
    {
      ...PYTEST,
      "CONTRIBUTING.md": "```sh\nsh scripts/test.sh\n```\n",
      "scripts/test.sh": "#!/bin/sh\nexport PYTHONPATH=src\npytest\n",
    },
    IN_SRC,
  ),
  createProject(
    "pytest: an export in CI",
    `PYTHONPATH=src pytest ${TEST}`,
    { ...PYTEST, ...createWorkflow("steps:\n  - run: |\n      export PYTHONPATH=$PWD/src\n      pytest") },
    IN_SRC,
  ),
  createProject(
    "pytest: variables of a CI job",
    `PYTHONPATH=src pytest ${TEST}`,
    {
      ...PYTEST,
      ...createWorkflow(
        "env: { PYTHONPATH: src, FORCE_COLOR: 1, DATABASE_URL: 'postgres://db/shop' }\nsteps:\n  - run: pytest --cov",
      ),
    },
    IN_SRC,
  ),
  createProject(
    "pytest: in an extra of uv",
    `uv run --extra test python -m pytest ${TEST}`,
    {
      "pyproject.toml": `${PACKAGE}[project.optional-dependencies]\ntest = ["pytest"]\n[tool.uv]\npackage = false\n`,
    },
    { needs: "uv" },
  ),
  createProject(
    "pytest: in a group of uv",
    `uv run --group test python -m pytest ${TEST}`,
    {
      "pyproject.toml": `${PACKAGE}[dependency-groups]\ndev = []\ntest = ["pytest"]\n[tool.uv]\npackage = false\n`,
    },
    { needs: "uv" },
  ),
  createProject(
    "tox: a test of another environment",
    "tox -e integration",
    {
      ...toxIni(
        "[testenv]\ndeps = pytest\n[testenv:unit]\ncommands = python -m pytest tests/unit\n[testenv:integration]\ncommands = python -m pytest tests/integration\n",
      ),
      "tests/unit/test_other.py": "def test_other(): pass\n",
    },
    { test: "tests/integration/test_fare.py" },
  ),
  createProject(
    "tox: variables, and a place for arguments",
    `tox -e py -- ${TEST}`,
    {
      ...PYTEST,
      ...toxIni(
        "[testenv]\ndeps = pytest\nsetenv = PYTHONPATH = {toxinidir}/src\ncommands = pytest {posargs:tests}\n",
      ),
    },
    IN_SRC,
  ),
  createProject("django: an application", "python manage.py test shop.tests.test_fare", DJANGO, IN_DJANGO),
  createProject(
    "django: with pytest, but not its plugin",
    "python manage.py test shop.tests.test_fare",
    { ...DJANGO, ...PYTEST },
    IN_DJANGO,
  ),
  createProject(
    "django: a tag that CI leaves out",
    "python manage.py test shop.tests.test_fare",
    {
      ...DJANGO,
      ...createWorkflow("steps:\n  - run: coverage run --source=shop manage.py test --exclude-tag slow"),
    },
    IN_DJANGO,
  ),
  createProject("unittest: with no manifest", "python -m unittest tests.test_fare", { [TEST]: UNITTEST }),
  createProject("unittest: discovery from a folder", "python -m unittest discover -s tests -p test_fare.py", {
    Makefile: "test:\n\tpython -m unittest discover -s tests\n",
    [TEST]: UNITTEST,
  }),
  createProject(
    "mise: a task with variables",
    `mise run test -- ${TEST}`,
    { ...PYTEST, "mise.toml": '[env]\nPYTHONPATH = "src"\n\n[tasks.test]\nrun = "pytest"\n' },
    { ...IN_SRC, needs: "mise" },
  ),
];
