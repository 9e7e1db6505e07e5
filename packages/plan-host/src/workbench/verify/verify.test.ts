import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { tempFolder, writeFiles } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import { openWorkbench, TASK } from "../../testing.js";

const RAISE = "@@\n-price = 1\n+price = 2\n";

async function open(files, path) {
  const repo = openWorkbench(files);
  await repo.planPatches({ [path]: RAISE });
  return {
    ...repo,
    verify: (...runs) => repo.workbench.verify({ ...TASK, commands: runs.map((run) => ({ run, cwd: "." })) }),
  };
}

const FARE = {
  "fare/package.json": '{"name":"fare","version":"1.0.0"}',
  "fare/index.js": "exports.\nprice = 1\n",
};
const openFare = () => open(FARE, "fare/index.js");

it("can't verify with a command that ran no test, and finds one that ran in the middle of a long output", async () => {
  const repo = await openFare();
  const empty = "?   \tshop/docs\t[no test files]\n".repeat(2000);
  repo.write({ none: empty, one: `${empty}ok  \tshop/fare\t0.01s\n${empty}` });
  const [none, one] = await repo.verify("cat none", "cat one");
  expect([none.outcome, none.reason, one.outcome]).toEqual(["unverified", "It ran no test.", "passed"]);
  expect(one.output).toMatch(/^\?.{1900,2000}\n\[\d+ characters left out\]\n\?.{3900,4000}$/s);
});

it.each([
  [
    "a link that leaves the repository and comes back",
    ({ root }) => {
      const global = join(dirname(root), "global");
      symlinkSync(join(root, "fare"), global);
      mkdirSync(join(root, "node_modules"));
      symlinkSync("../../global", join(root, "node_modules/fare"));
    },
  ],
  ["an installed copy", ({ root }) => writeFiles(join(root, "node_modules"), FARE)],
  ["the environment", ({ root, env }) => Object.assign(env, { NODE_PATH: `/nowhere${delimiter}${root}` })],
  [
    "an absolute path in a file",
    ({ root, write }) => write({ "price.js": `console.log(require("${root}/fare").price);` }),
  ],
])("tests the patched code of a package that is reached by %s", async (_, install) => {
  const repo = await openFare();
  repo.write({ "price.js": 'console.log(require("fare").price);' });
  install(repo);
  expect(await repo.verify("node price.js")).toMatchObject([{ output: "2\n" }]);
});

it("tells memory of a command that passed, and of one that can't start even without the patches", async () => {
  const repo = await openFare();
  const brokenByPatch = "grep -q 'price = 1' fare/index.js || no-such-runner";
  await repo.verify("true", "no-such-runner", brokenByPatch);
  expect(repo.runs).toEqual(["true: passed", "no-such-runner: did_not_start", `${brokenByPatch}: failed`]);
});

it("leaves another version of the package as it is", async () => {
  const repo = await openFare();
  writeFiles(join(repo.root, "node_modules"), { ...FARE, "fare/package.json": '{"version":"0.9.0"}' });
  expect(await repo.verify(`node -p 'require("fare").price'`)).toMatchObject([{ output: "1\n" }]);
});

it("patches a file that names the repository, and points it at the copy", async () => {
  const repo = openWorkbench({});
  repo.write({ "go.mod": `replace fare => ${repo.root}/fare\nprice = 1\n` });
  await repo.planPatches({ "go.mod": RAISE });
  const [{ output }] = await repo.workbench.verify({ ...TASK, commands: [{ run: "cat go.mod", cwd: "." }] });
  // Paths in the copy are shown from its root.
  expect(output).toBe("replace fare => fare\nprice = 2\n");
});

it("gives Go the workspace above the repository, with the copy's modules", async () => {
  const repo = await openFare();
  const above = dirname(repo.root);
  writeFiles(above, { "go.work": "use (\n\t./sample/fare\n\t./other\n)\n" });
  expect(await repo.verify('cat "$GOWORK"')).toMatchObject([
    { output: `use (\n\tfare\n\t${above}/other\n)\n` },
  ]);
});

it("keeps uv and Cargo from putting the copy into a folder that the repository uses", async () => {
  const repo = await openFare();
  Object.assign(repo.env, { UV_PROJECT_ENVIRONMENT: tempFolder(), CARGO_TARGET_DIR: tempFolder() });
  expect(await repo.verify('echo "$UV_NO_SYNC,$CARGO_TARGET_DIR"')).toMatchObject([{ output: "1,\n" }]);
});

const PYTHON = spawnSync("python3", ["-c", "import sys, venv; print(sys.executable)"], { encoding: "utf8" });

describe.skipIf(PYTHON.status !== 0)("with a Python environment outside the repository", () => {
  const SHOP = { "src/shop/__init__.py": "", "src/shop/fare.py": "price = 1\n" };
  const PRINT = "-c 'from shop.fare import price; print(price)'";

  /** `install` gives the files of its site-packages. */
  async function openShop(install) {
    const repo = await open(SHOP, "src/shop/fare.py");
    const venv = tempFolder();
    execFileSync(PYTHON.stdout.trim(), ["-m", "venv", "--without-pip", venv]);
    const where = ["-c", "import site; print(site.getsitepackages()[0])"];
    writeFiles(
      execFileSync(join(venv, "bin/python"), where, { encoding: "utf8" }).trim(),
      install(repo.root),
    );
    repo.env.PATH = join(venv, "bin") + delimiter + repo.env.PATH;
    return { ...repo, venv };
  }

  it("tests the patched code behind a path file, or says that it couldn't", async () => {
    const repo = await openShop((root) => ({ "shop.pth": `${root}/src\n` }));
    expect(
      await repo.verify(`python ${PRINT}`, `PYTHONPATH=test python ${PRINT}`, `python -I ${PRINT}`),
    ).toMatchObject([
      { outcome: "passed", output: "2\n" },
      { outcome: "passed", output: "2\n" },
      { outcome: "unverified", reason: expect.stringContaining("shop.pth leads to the unpatched code") },
    ]);
  });

  it("tests the patched code behind a finder, and still runs the user's sitecustomize", async () => {
    const repo = await openShop((root) => ({
      "shop.pth": "import shop_finder\n",
      "shop_finder.py": `
import sys, importlib.util
class Finder:
    @staticmethod
    def find_spec(name, path, target=None):
        if name == "shop":
            return importlib.util.spec_from_file_location(name, "${root}/src/shop/__init__.py")
sys.meta_path.append(Finder)
`,
    }));
    repo.write({ "site/sitecustomize.py": "print('mine')\n" });
    repo.env.PYTHONPATH = join(repo.root, "site");
    expect(await repo.verify(`python ${PRINT}`)).toMatchObject([{ outcome: "passed", output: "mine\n2\n" }]);
  });

  it("can't verify with an install that isn't editable", async () => {
    const repo = await openShop(() => ({ "shop/__init__.py": "", "shop/fare.py": "price = 1\n" }));
    expect(await repo.verify(`python ${PRINT}`)).toMatchObject([
      {
        outcome: "unverified",
        reason: expect.stringContaining("site-packages/shop/fare.py, which doesn't have"),
      },
    ]);
  });
});

it("runs a Poetry command in the environment that Poetry has for the repository", async () => {
  const repo = await openFare();
  const bin = tempFolder();
  writeFileSync(
    join(bin, "poetry"),
    '#!/bin/sh\nif [ $1 = env ]; then echo "/envs/$(pwd -P | cksum)"; else echo "$VIRTUAL_ENV"; fi\n',
    { mode: 0o755 },
  );
  repo.env.PATH = bin + delimiter + repo.env.PATH;
  const own = execFileSync(join(bin, "poetry"), ["env"], { cwd: repo.root, encoding: "utf8" });
  expect(await repo.verify("poetry run pytest")).toMatchObject([{ output: own }]);
});
