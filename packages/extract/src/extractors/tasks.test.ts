import { expect, it } from "vitest";
import { extract } from "./testing.js";

it("reads Makefile targets through variables, prerequisites and continued lines", async () => {
  const Makefile = [
    "GO ?= go",
    "LOOP = $(LOOP)$(LOOP)",
    ".PHONY: all verify",
    "all: bin/app",
    "bin/app: ; $(GO) build -o $@ $(LOOP)",
    "verify: FLAGS = -v",
    "verify: # checks",
    "\t@$(GO) \\",
    "\t  vet ./...",
    "define NOTE",
    "fake: go test",
    "endef",
    "ci: verify",
    "\t$(MAKE) unit",
    "unit:",
    "\t-go test ./...",
    "pages: bin/app",
    "\tbin/app pages",
    "deploy: unit",
    "%.o: %.c",
  ].join("\n");
  expect((await extract({ Makefile })).runs).toEqual([
    "build: make all",
    "lint: make verify",
    "test: make ci",
    "test: make unit",
  ]);
});

it("narrows a Makefile's test recipe with its own flags, to the tests that it selects", async () => {
  const { commands } = await extract({ Makefile: "slow:\n\tgo test -tags slow ./db/..." });
  expect(commands[0].narrow).toEqual({
    runner: "go",
    prefix: "go test -tags slow",
    include: ["db", "db/**"],
  });
});

it("goes by make's conventions where a recipe tells nothing", async () => {
  const Makefile =
    "all: app-test\napp-test: app.c\n\t$(CC) -o $@ app.c\ncheck: app-test\n\t./app-test\ninstall: all\n\tcp app /bin";
  expect((await extract({ Makefile })).runs).toEqual(["build: make all", "test: make check"]);
});

it("reads just's recipes, but offers none that is private or needs arguments", async () => {
  const justfile = `set shell := ["bash", "-c"]
cargo := "cargo"

# All of it
ci: style \\
  (one "a:b")

style flags='--all:x':
  @{{cargo}} clippy {{flags}}

one name:
  cargo test {{name}}

[private]
inner:
  cargo build

tidy:
  cargo fmt

watch:
  cargo watch -x test
`;
  expect((await extract({ justfile })).runs).toEqual([
    "test: just ci",
    "lint: just style",
    "lint: just tidy (rewrites)",
  ]);
});

it("follows calls from one runner to another", async () => {
  const { runs } = await extract({
    "Taskfile.yml": `vars: { GO: go }
tasks:
  quick: "{{.GO}} vet ./..."
  all: { deps: [quick], cmds: [{ task: inner }] }
  inner: { internal: true, cmd: make verify }
  ship: [make verify, goreleaser]`,
    Makefile: "verify:\n\tscripts/go.sh",
    "scripts/go.sh": "#!/bin/sh\nset -e\ngo test ./...",
  });
  expect(runs).toEqual(["test: make verify", "lint: task quick", "test: task all"]);
});

it.each([
  [
    "tox.ini",
    "[testenv]\ncommands =\n  !style: {envpython} -m pytest {posargs}\n  style: black .\n[testenv:{types}]\ncommands = mypy",
  ],
  [
    "tox.toml",
    '[env_run_base]\ncommands = [["pytest", { replace = "posargs" }]]\n[env.style]\ncommands = [["black", "."]]\n[env.types]\ncommands = [["mypy"]]',
  ],
])("reads tox's environments from %s", async (name, text) => {
  const { runs } = await extract({
    [name]: text,
    "uv.lock": "",
    "pyproject.toml": '[dependency-groups]\ndev = ["tox-uv"]',
  });
  expect(runs).toEqual([
    "test: uv run tox -e py",
    "lint: uv run tox -e style (rewrites)",
    "lint: uv run tox -e types",
  ]);
});

it("reads nox's sessions", async () => {
  const { runs } = await extract({
    "noxfile.py": `import nox

@nox.session(python=["3.12"], name="unit")
def run_unit(session):
    session.install("ruff")
    session.run(
        "pytest",
        *session.posargs,
        env={"A": "--watch"},
    )

@nox.session
def style(
    session,
):
    # session.run("pytest")
    session.run("ruff", "format", "--check")

@nox.session
def ship(session):
    session.run("python", "-m", "build")
    session.run("twine", "upload")`,
  });
  expect(runs).toEqual(["test: nox -s unit", "lint: nox -s style"]);
});

it("reads the scripts of hatch, PDM and Poe", async () => {
  const { runs } = await extract({
    "pyproject.toml": `[tool.hatch.envs.default.scripts]
unit = "pytest {args:tests}"
again = ["unit -x"]
[tool.hatch.envs.style.scripts]
tidy = "ruff format"
[tool.pdm.scripts]
types = { cmd = ["mypy", "src"] }
[tool.poe.tasks]
quick = { shell = "flake8" }`,
  });
  expect(runs).toEqual([
    "test: hatch run unit",
    "test: hatch run again",
    "lint: hatch run style:tidy (rewrites)",
    "lint: pdm run types",
    "lint: poe quick",
  ]);
});

it("reads Rake's tasks, and those that its libraries define", async () => {
  const Rakefile = `require "bundler/gem_tasks"
Rake::TestTask.new do |t|
  t.libs << "test"
end
namespace :style do
  task :ruby do
    sh "rubocop", "-A"
  end
end
# task :old => :test
task :console do
  IRB.start
end
task default: %i[test]`;
  expect((await extract({ Rakefile, Gemfile: "" })).runs).toEqual([
    "build: bundle exec rake build",
    "test: bundle exec rake test",
    "lint: bundle exec rake style:ruby (rewrites)",
    "test: bundle exec rake",
  ]);
});

it("reads Composer's scripts, with the arguments that one passes another", async () => {
  const scripts = {
    test: ["@putenv A=1", "@php vendor/bin/phpunit"],
    tidy: "php-cs-fixer fix",
    style: "@tidy --dry-run",
    validate: "phpstan analyse",
    "post-install-cmd": "@test",
  };
  expect((await extract({ "composer.json": { scripts } })).runs).toEqual([
    "test: composer test",
    "lint: composer tidy (rewrites)",
    "lint: composer style",
    "lint: composer run-script validate",
  ]);
});

it.each([
  ["{ id: flake8 }, { id: check-yaml }", ""],
  ["{ id: ruff, args: [--fix] }", " (rewrites)"],
  ["{ id: unheard-of }", " (rewrites)"],
])("tells whether pre-commit rewrites files: %s", async (hooks, mark) => {
  const { runs } = await extract({ ".pre-commit-config.yaml": `repos: [{ hooks: [${hooks}] }]` });
  expect(runs).toEqual([`lint: pre-commit run --all-files${mark}`]);
});

it("takes a loop over packages for no set-up, and a generator for one", async () => {
  const describe = async (recipe) => (await extract({ Makefile: `test:\n\t${recipe}\n` })).commands[0];
  expect((await describe("for d in $$(go list ./...); do go test $$d; done")).sets_up).toBeUndefined();
  expect(await describe("go generate ./... && go test ./...")).toMatchObject({
    sets_up: true,
    narrow: { prefix: "go generate ./... && go test" },
  });
});

it("ranks a known linter above a target that only its name makes a check", async () => {
  const Makefile = "help:\ntwine-check:\n\ttwine check dist/*\ncodestyle:\n\tflake8 shop\n";
  const { facts } = await extract({ Makefile });
  const rankOf = (name) => facts.find(({ data }) => data?.name === name).data.rank;
  expect(rankOf("codestyle")).toBeGreaterThan(rankOf("twine-check"));
});
