import { readFileSync } from "node:fs";
import { SHOP } from "@gromit/testing";
import { expect, it } from "vitest";
import { openProjects, renderPacket } from "../index.js";
import { openRepo } from "../uses/testing.js";

const RETRY = "src/net/retry.js";
const prove = async (memory, ...files) =>
  (await memory.proof(files)).commands.map(({ run, cwd }) => (cwd === "." ? run : `${cwd}: ${run}`));

it("outranks an observed command everywhere, narrowed where its runner is known", async () => {
  const { memory, home } = await openRepo(SHOP);
  const observed = await prove(memory, RETRY);

  await memory.commands.set("test", "./ci/all.sh");
  expect(await prove(memory, RETRY)).toEqual(["./ci/all.sh"]);
  await memory.commands.set("test", "TZ=UTC npm run test");
  expect(await prove(memory, RETRY)).toEqual(observed.map((run) => `TZ=UTC ${run}`));
  const { id } = await memory.commands.set("test", "node --no-warnings --test");
  const lint = await memory.commands.set("lint", "biome check");
  expect(await memory.commands.list()).toMatchObject([{ id }, { id: lint.id }]);

  const narrowed = "node --no-warnings --test test/retry.test.js";
  expect(await prove(memory, RETRY)).toEqual([narrowed, "biome check"]);
  expect((await memory.impact(RETRY)).commands).toMatchObject([{ run: narrowed }]);
  expect(renderPacket(await memory.brief("retries never stop"))).toContain(
    `- test: \`${narrowed}\` (declared)`,
  );
  for (const text of [await memory.guide({ short: true }), renderPacket(await memory.context("project"))])
    expect(text.match(/^- test.*/m)[0]).toBe("- test: `node --no-warnings --test` (declared)");
  expect(await memory.facts.why(id)).toMatchObject({ category: "declared", kind: "command" });
  await expect(openProjects({ home }).detach(memory.project)).rejects.toThrow("2 declared commands");

  await memory.commands.unset(id);
  await memory.commands.unset(lint.id);
  expect(await prove(memory, RETRY)).toEqual(observed);
  await expect(memory.commands.unset(id)).rejects.toMatchObject({ code: "COMMAND_NOT_FOUND" });
});

it("holds only for its scope, its folder and its languages", async () => {
  const { memory } = await openRepo({
    ...SHOP,
    "api/pyproject.toml": "[project]\nname = 'api'\n",
    "api/cart.py": "def total():\n    return 1\n",
    "api/tests/test_cart.py": "from cart import total\n\ndef test_total():\n    assert total()\n",
  });
  const ofTheme = await prove(memory, "src/ui/theme.js");
  await memory.commands.set("test", "node --expose-gc --test", { scope: "src/net" });
  await memory.commands.set("test", "pytest -x");
  expect(await prove(memory, RETRY, "src/ui/theme.js", "api/cart.py")).toEqual(
    expect.arrayContaining([
      "node --expose-gc --test test/retry.test.js",
      ...ofTheme,
      "pytest -x api/tests/test_cart.py",
    ]),
  );
  await memory.commands.set("test", "uv run pytest -m 'not slow'", { cwd: "api" });
  expect(await prove(memory, "api/cart.py")).toEqual(["api: uv run pytest -m 'not slow' tests/test_cart.py"]);
  expect(await memory.guide()).toContain("`node --expose-gc --test` (declared, for `src/net`)");

  await expect(memory.commands.set("test", "x", { cwd: ".." })).rejects.toThrow("not a folder");
  await expect(memory.commands.set("test", "DB=postgres://app:hunter2x9z@db/app pytest")).rejects.toThrow(
    "a secret",
  );
  await memory.commands.hide("uv run pytest -m 'not slow' tests/test_cart.py");
  expect(await prove(memory, "api/cart.py")).toEqual(["pytest -x api/tests/test_cart.py"]);
  await expect(memory.commands.set("test", "a\nb")).rejects.toThrow("one line");
  await expect(memory.commands.set("deploy", "x")).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
});

it("hides a command in all its forms, and the next takes its place", async () => {
  const { memory } = await openRepo({ ...SHOP, Makefile: "check:\n\tnode --test\n" });
  const [narrowed] = await prove(memory, RETRY);
  const { id } = await memory.commands.hide(narrowed);
  expect(await memory.guide()).toMatch(/^(?!.*npm (?:run )?test).*- test: `make check`/s);
  expect(await memory.facts.list({ status: "overridden" })).toMatchObject([{ overridden_by: id }]);
  expect(readFileSync((await memory.report()).path, "utf8")).toMatch(/>hidden<.*retry\.test\.js/);

  for (const run of ["make check", "node --test"]) await memory.commands.hide(run);
  expect(await prove(memory, RETRY)).toEqual([]);
});

it("says that a command was seen to pass or to fail to start, with the commit", async () => {
  const { memory, git } = await openRepo(SHOP);
  const commit = git("rev-parse", "--short=7", "HEAD");
  const [run] = await prove(memory, RETRY);
  const describe = async (task) => renderPacket(await memory.brief(task)).match(/^- test: .*\)(.*)/m)[1];
  const record = (outcome) => memory.commands.recordRun({ run, cwd: ".", outcome, by: "the planner" });

  await record("did_not_start");
  expect(await describe("retries never stop")).toBe(`. It failed to start for the planner at ${commit}`);
  await record("passed");
  expect(await describe("retries never stop")).toBe(`. It passed for the planner at ${commit}`);
  expect(await describe("change the palette")).toBe(
    `. With other tests, it passed for the planner at ${commit}`,
  );
  await record("failed");
  expect(await describe("retries never stop")).toBe("");
});
