import { expect, it } from "vitest";
import { extract } from "./testing.js";

it("takes the commands that a page states, but not its examples, output or warnings", async () => {
  const page = [
    "We like `pytest` and `black`. Never run `mypy --strict`.",
    "Before you push, run `ruff check`.",
    "- `python -m build` makes a wheel",
    "```console",
    "$ pip install -e .",
    "$ pytest \\",
    "    -q",
    "pytest 8.0 collected",
    "```",
    "```sh",
    "pytest <file>",
    "pytest path/to/tests",
    "pytest -k name",
    "flake8  # don't use this",
    "cargo test",
    "make gone",
    "```",
    "```python",
    "pytest",
    "```",
    "<!-- run `pylint a` -->",
  ].join("\n");
  const { runs, facts } = await extract({ "AGENTS.md": page });
  expect(runs).toEqual(["lint: ruff check", "build: python -m build", "test: pytest -q"]);
  expect(facts.findLast(({ kind }) => kind === "command").evidence[0]).toMatchObject({
    start_line: 5,
    end_line: 8,
  });
});

it("reads the indented blocks of reStructuredText", async () => {
  const page = "Testing\n-------\n\n.. code-block:: text\n\n    $ cd api\n    $ pytest\n\nDone.";
  expect((await extract({ "CONTRIBUTING.rst": page })).runs).toEqual(["test: pytest in api"]);
});

it("leaves out a command for a package manager that the project no longer uses", async () => {
  const files = { "AGENTS.md": "Run `npm test`.", "package.json": { scripts: { test: "jest" } } };
  expect((await extract(files)).runs).toEqual(["test: npm test", "test: npm test"]);
  expect((await extract({ ...files, "pnpm-lock.yaml": "" })).runs).toEqual(["test: pnpm test"]);
});
