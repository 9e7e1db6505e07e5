import { createTestRepo, GROMIT, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

it("lists the rules with some ids, as JSON that another project can import", async () => {
  const folder = tempFolder({ "rules.yaml": "- {id: a, summary: First}\n- {id: b, summary: Second}\n" });
  const env = { GROMIT_HOME: tempFolder() };
  const [one, other] = [createTestRepo({ "a.js": "" }).root, createTestRepo({ "b.js": "" }).root];
  const doctrine = (cwd, args, input) =>
    run([process.execPath, GROMIT, "doctrine", ...args], { cwd, env, input });
  await doctrine(one, ["import", `${folder}/rules.yaml`]);

  const listed = await doctrine(one, ["list", "b", "--json"]);
  const imported = await doctrine(other, ["import", "-", "--json"], listed.stdout);
  expect(JSON.parse(imported.stdout).added).toMatchObject([{ id: "b", summary: "Second" }]);
  expect((await doctrine(one, ["list", "c"])).stderr).toContain('There is no rule "c".');
});
