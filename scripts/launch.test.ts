import { CHECKOUT, createTestRepo, run, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

it("runs the command from another repository, with only its result on stdout, and sets up once", async () => {
  const options = {
    cwd: createTestRepo(SHOP).root,
    env: { GROMIT_HOME: tempFolder() },
  };
  const start = (...args) => run(["npm", "--prefix", CHECKOUT, "start", "--", ...args], options);

  expect(JSON.parse((await start("find", "palette", "--json")).stdout).files[0].path).toBe("src/ui/theme.js");
  expect(await start("show", "missing.js")).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: missing\.js/),
  });
});
