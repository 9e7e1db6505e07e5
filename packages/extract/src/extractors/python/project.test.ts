import { describe, expect, it } from "vitest";
import { extract } from "../testing.js";

describe("pyproject.toml", () => {
  it("runs the tools that it configures or requires, through its package manager", async () => {
    const { runs, said, facts } = await extract({
      "uv.lock": "",
      "pyproject.toml": `[project]\nname = "shop"\ndescription = "Sells things."\n[dependency-groups]\ndev = ["Pytest>=8", "mypy-extensions"]\n[tool.ruff]\nfix = true\n[build-system]\nrequires = []`,
    });
    expect(runs).toEqual(["test: uv run pytest", "lint: uv run ruff check --no-fix", "build: uv build"]);
    expect(said("purpose")).toEqual(["Sells things."]);
    expect(facts.find(({ data }) => data?.name === "ruff").evidence[0].start_line).toBe(6);
  });

  it("reads Poetry's tables, and guesses no test runner", async () => {
    const poetry = '[tool.poetry]\nname = "shop"\n';
    expect((await extract({ "pyproject.toml": poetry })).runs).toEqual([]);
    const withPytest = `${poetry}[tool.poetry.group.dev.dependencies]\npytest = "*"`;
    expect((await extract({ "pyproject.toml": withPytest })).runs).toEqual(["test: poetry run pytest"]);
  });
});

it("reads setup.cfg and requirements, and takes conftest.py as a sign of pytest", async () => {
  const { runs, said, managers, commands } = await extract({
    "setup.cfg":
      "; ours\n[metadata]\nname = shop\n[options]\npython_requires = >=3.9\n[options.entry_points]\nconsole_scripts =\n    shop = shop.cli:main\n[flake8]\nmax-line-length: 99",
    "requirements.txt": "# flask\n-r base.txt\nDjango[argon2]>=5  # web",
    "tests/conftest.py": "",
  });
  expect(runs).toEqual(["test: pytest", "lint: flake8"]);
  expect(commands[0].narrow).toEqual({ runner: "pytest", prefix: "pytest" });
  expect(said("toolchain")).toEqual(["Needs Python >=3.9", "Packages are managed with pip", "Uses Django"]);
  expect(said("component")).toEqual(["The program `shop` starts at `shop.cli:main`"]);
  expect(managers).toEqual(["pip"]);
});

it("finds the members of a uv workspace, and runs their tools through uv", async () => {
  const { packages, runs } = await extract({
    "uv.lock": "",
    "pyproject.toml": '[tool.uv.workspace]\nmembers = ["libs/*", "examples/*"]\nexclude = ["examples/off"]',
    "libs/a/pyproject.toml": '[project]\nname = "a"\n[tool.pytest.ini_options]\naddopts = "-q"',
    "examples/on/pyproject.toml": '[project]\nname = "on"',
    "examples/off/pyproject.toml": '[project]\nname = "off"',
  });
  expect(packages.toSorted()).toEqual(["examples/on", "libs/a"]);
  expect(runs).toEqual(["test: uv run python -m pytest in libs/a"]);
});

it("takes neither a build backend nor a linter's settings for a package manager", async () => {
  const backend = '[project]\nname = "a"\n[tool.hatch.version]\npath = "a.py"';
  expect((await extract({ "pyproject.toml": backend })).managers).toEqual(["pip"]);
  expect((await extract({ "pyproject.toml": "[tool.ruff]\nline-length = 9" })).managers).toEqual([]);
});

it.each([
  [
    "pyproject.toml",
    '[tool.pytest]\naddopts = [\n  "-q",\n]\nDJANGO_SETTINGS_MODULE = "shop.settings"',
    false,
  ],
  ["pytest.ini", "[pytest]\r\nDJANGO_SETTINGS_MODULE=shop.test_settings\r\n", false],
  ["pytest.ini", "[pytest]\nDJANGO_SETTINGS_MODULE = other.settings", true],
  ["setup.cfg", "[tool:pytest]\naddopts = -q\n[other]\nDJANGO_SETTINGS_MODULE = shop.settings", true],
])("below a %s of %j, offers `manage.py test`: %s", async (name, text, isOffered) => {
  const { runs } = await extract({
    [name]: text,
    "src/manage.py": 'os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")',
  });
  expect(runs).toContain("test: python -m pytest");
  expect(runs.includes("test: python manage.py test in src")).toBe(isOffered);
});

it("keeps `manage.py test` where the settings above it give no command", async () => {
  const { runs } = await extract({
    "tox.ini": "[pytest]\nDJANGO_SETTINGS_MODULE = shop.settings",
    "src/manage.py": 'os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")',
  });
  expect(runs).toEqual(["test: python manage.py test in src"]);
});
