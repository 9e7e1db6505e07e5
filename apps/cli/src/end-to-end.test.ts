import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, fingerprintFolder, GROMIT, run, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

it("does the main job on real repositories, and leaves every byte of them as it was", async () => {
  const shop = createTestRepo(SHOP, { name: "shop" });
  const zoo = createTestRepo(
    { "go.mod": "module zoo\n", "zebra.go": "package zoo\n\nfunc RetryFeeding() {}\n" },
    { name: "zoo" },
  );
  const home = tempFolder();
  const cell = (path) => join(home, "projects/shop", path);
  const attempt = (...args) =>
    run([process.execPath, GROMIT, ...args], { cwd: home, env: { GROMIT_HOME: home } });
  async function gromit(...args) {
    const result = await attempt(...args);
    expect(result).toMatchObject({ code: 0, stderr: "" });
    return result.stdout;
  }
  const packet = async (...args) => {
    const { sections } = JSON.parse(await gromit("context", "build", "shop", "--level", ...args));
    return Object.fromEntries(sections.map(({ name, content }) => [name, content]));
  };
  let untouched = [fingerprintFolder(shop.root), fingerprintFolder(zoo.root)];

  // Attach, inspect, declare, and read the guide.
  await gromit("project", "attach", join(shop.root, "src"));
  expect(await gromit("project", "inspect", "shop")).toMatch(/^Inspected shop: 11 files/);
  await gromit("-C", shop.root, "doctrine", "add", "Never retry a payment", "--scope", "src/net/**");
  await gromit("-C", shop.root, "doctrine", "add", "Use the design tokens", "--scope", "src/ui/**");
  const guide = await gromit("project", "guide", "shop");
  expect(guide).toMatch(/Sells things[\s\S]*`npm test`[\s\S]*Never retry a payment/);
  expect(readFileSync(cell("guide/agent-guide.md"), "utf8")).toBe(guide);
  expect(await gromit("project", "status", "shop")).toMatch(/up to date[\s\S]*no inferred facts: no model/);

  // Each level selects for itself.
  expect(Object.keys(await packet("project"))).toEqual(["architecture", "doctrine", "validation"]);
  const spec = await packet("spec", "--spec", "docs/plan.md");
  expect(Object.keys(spec)).toEqual(["spec-text", "architecture", "doctrine", "conventions"]);
  expect(spec.architecture).toContain("`src/net/retry.js`: `retry` 4-12");
  const task = await packet("task", "--spec", "docs/plan.md", "--task", "t002");
  expect(task.code).toContain(
    `### src/net/retry.js:1-12\n\nWhy: defines retry; text has attempt, call.\n\`\`\`javascript\n${SHOP["src/net/retry.js"]}\`\`\``,
  );
  expect(task.doctrine).toContain("Never retry a payment");
  expect(task.conventions).toMatch(/needs a timeout[\s\S]*small commits/);
  expect(task["proof-requirements"]).toMatch(
    /sixth call never happens[\s\S]*`npm test -- test\/retry\.test\.js`/,
  );
  expect(JSON.stringify(task)).not.toMatch(/palette|design tokens/);

  // Two cells don't leak.
  const other = await gromit("-C", zoo.root, "brief", "retry");
  expect(other).toContain("RetryFeeding");
  expect(other).not.toMatch(/payment|src\/net|npm/);
  expect(await gromit("-C", shop.root, "brief", "retry feeding")).not.toMatch(/zebra|go test/);

  // An unchanged repository changes no artifact.
  const stored = () => ["artifacts", "provenance"].map((folder) => fingerprintFolder(cell(folder)));
  const before = stored();
  await gromit("project", "inspect", "shop");
  await gromit("project", "inspect", "shop", "--force");
  expect(stored()).toEqual(before);

  // A damaged artifact spoils no answer, and an inspection writes it again, whether or not it is still JSON.
  const validation = readFileSync(cell("artifacts/validation.json"), "utf8");
  for (const damaged of [validation.slice(0, 40), validation.replace('"npm test"', '"npm tost"')]) {
    writeFileSync(cell("artifacts/validation.json"), damaged);
    expect(await attempt("project", "guide", "shop")).toEqual({ code: 0, stdout: guide, stderr: "" });
    expect(await attempt("project", "inspect", "shop")).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("validation.json"),
    });
    expect(readFileSync(cell("artifacts/validation.json"), "utf8")).toBe(validation);
  }

  // An edit, not committed, shows in the very next answer.
  expect([fingerprintFolder(shop.root), fingerprintFolder(zoo.root)]).toEqual(untouched);
  shop.write({ "src/net/retry.js": SHOP["src/net/retry.js"].replace("; ;", "; attempt < 5;") });
  untouched = [fingerprintFolder(shop.root), untouched[1]];
  expect(await gromit("-C", shop.root, "brief", "retries never stop")).toContain("attempt < 5");

  // Damaged doctrine is reported, and kept.
  writeFileSync(cell("doctrine/rules.json"), '{"rules": [');
  for (const args of [
    ["brief", "retry"],
    ["doctrine", "add", "New"],
  ]) {
    const refusal = { code: 1, stdout: "", stderr: expect.stringContaining(cell("doctrine/rules.json")) };
    expect(await attempt("-C", shop.root, ...args)).toEqual(refusal);
  }
  expect(readFileSync(cell("doctrine/rules.json"), "utf8")).toBe('{"rules": [');

  await gromit("project", "detach", "shop", "--yes");
  expect(JSON.parse(await gromit("project", "list", "--json")).projects).toMatchObject([{ name: "zoo" }]);
  expect([fingerprintFolder(shop.root), fingerprintFolder(zoo.root)]).toEqual(untouched);
});
