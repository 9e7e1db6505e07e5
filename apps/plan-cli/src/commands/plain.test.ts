import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { CHECKOUT, fingerprintFolder, GROMIT, run, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { PATCHES, RETRY, setUp } from "../testing.js";

const THEME = "src/ui/theme.js";
const RECOLOUR =
  '@@\n-export const palette = { accent: "teal" };\n+export const palette = { accent: "red" };\n';

it("prints a diff that git accepts, and applies and commits exactly its paths", async () => {
  const crlf = `\ufeff${SHOP[RETRY].replaceAll("\n", "\r\n")}`;
  const shop = await setUp({ files: { ...SHOP, [RETRY]: crlf, "old [1].js": "1\n", "old 1.js": "1\n" } });
  const { plan, git, write, read, root } = shop;
  chmodSync(join(root, RETRY), 0o755);
  shop.commit("Make it a script");
  await shop.planned({
    [RETRY]: PATCHES.loop,
    "lib/new/limits.js": PATCHES.limits.replace("src/net", "lib/new"),
    "old [1].js": "--- a/old [1].js\n+++ /dev/null\n",
    [THEME]: `diff --git a/${THEME} b/src/look.js\nrename from ${THEME}\nrename to src/look.js\n`,
  });
  write({ "AGENTS.md": "Staged.\n", "old 1.js": "2\n" });
  git("add", "AGENTS.md");

  execFileSync("git", ["apply", "--check"], { cwd: root, input: (await plan("diff")).stdout, stdio: "pipe" });
  expect((await run(["node", GROMIT, "-C", root, "plan", "show"], { env: shop.place.env })).stdout).toMatch(
    /retry\.js +ready/,
  );
  expect((await plan("apply")).code).toBe(0);
  expect(read(RETRY)).toBe(
    crlf.replace("catch {", "catch (error) {\r\n      if (attempt === MOST) throw error;"),
  );
  expect(statSync(join(root, RETRY)).mode & 0o777).toBe(0o755);

  write({ ".git/hooks/pre-commit": "#!/bin/sh\necho Not today; exit 1\n" });
  chmodSync(join(root, ".git/hooks/pre-commit"), 0o755);
  const status = git("status", "--porcelain");
  expect([(await plan("commit")).stderr, git("status", "--porcelain")]).toEqual([
    expect.stringContaining("Not today"),
    status,
  ]);
  chmodSync(join(root, ".git/hooks/pre-commit"), 0o644);
  await plan("commit");
  expect(git("show", "--name-only", "--no-renames", "--format=%s").split(/\n+/)).toEqual([
    "Make retries stop",
    "lib/new/limits.js",
    "old [1].js",
    "src/look.js",
    RETRY,
    THEME,
  ]);
  expect(git("status", "--porcelain")).toBe('M  AGENTS.md\n M "old 1.js"');
});

it("commits no file that git ignores, and says that patches are applied already", async () => {
  const shop = await setUp({ files: { ...SHOP, ".gitignore": "*.local\n" } });
  await shop.planned({ [THEME]: RECOLOUR, "keys.local": "--- /dev/null\n+++ b/keys.local\n@@\n+mine\n" });
  await shop.plan("apply");
  expect((await shop.plan("apply")).stderr).toContain("applied already");
  expect((await shop.plan("commit")).stdout).toMatch(
    /theme\.js\. Left out, since git ignores it: keys\.local/,
  );
  expect([shop.git("show", "--name-only", "--format="), shop.read("keys.local")]).toEqual([THEME, "mine\n"]);
});

it("warns that only a part of a plan is drafted", async () => {
  const shop = await setUp();
  await shop.planned({ [THEME]: RECOLOUR, [RETRY]: undefined });
  for (const args of [["diff"], ["verify", "--yes"], ["apply"]])
    expect(await shop.plan(...args)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(`Not yet drafted: ${RETRY}`),
    });
});

it("calls a new test that fails a failure, though it can't pass without the patch either", async () => {
  const shop = await setUp();
  const path = "test/limits.test.js";
  await shop.planned({ [path]: `--- /dev/null\n+++ b/${path}\n@@\n+throw new Error("no limit");\n` });
  expect((await shop.plan("verify", "--yes")).stdout).toMatch(
    /^failed: npm test -- test\/limits\.test\.js.*no limit/s,
  );
});

it("applies nothing if one patch is stale", async () => {
  const shop = await setUp();
  await shop.planned({ [RETRY]: PATCHES.loop, [THEME]: RECOLOUR });
  shop.write({ [THEME]: "export const palette = {};\n" });
  const before = fingerprintFolder(shop.root);
  expect(await shop.plan("apply")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`stale: ${THEME}`),
  });
  expect(fingerprintFolder(shop.root)).toEqual(before);
  expect((await shop.plan("diff")).stdout).toMatch(/^diff --git a\/src\/net\/retry.js(?!.*theme)/s);
});

it("refuses a file behind a link or in UTF-16, and stores no secret from around a patch", async () => {
  const shop = await setUp({ files: { ...SHOP, "app.yml": "password: hunter2x\nport: 1\n" } });
  symlinkSync(tempFolder(), join(shop.root, "out"));
  shop.write({ "wide.txt": Buffer.from("\ufeffa\n", "utf16le") });
  await shop.planned({ "app.yml": "@@\n password: [REDACTED]\n-port: 1\n+port: 2\n" });
  expect(readFileSync(join(shop.place.env.GROMIT_HOME, "projects/shop/plans/t.json"), "utf8")).not.toContain(
    "hunter2x",
  );
  await shop.plan("apply");
  expect(shop.read("app.yml")).toBe("password: hunter2x\nport: 2\n");

  for (const [path, message] of [
    ["out/x", /behind a link/],
    ["wide.txt", /not UTF-8/],
  ]) {
    shop.place.env.GROMIT_HOME = tempFolder();
    await expect(shop.planned({ [path]: "@@\n+x\n" })).rejects.toMatchObject({
      code: -32004,
      message: expect.stringMatching(message),
    });
  }
});

it("asks before it verifies, and can't verify what fails without the patch too", async () => {
  const shop = await setUp();
  await shop.planned({ [THEME]: RECOLOUR });
  expect(await shop.plan("verify")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/\$ npm test -- test\/theme.*--yes/s),
  });
  expect(await shop.plan("verify", "--yes")).toMatchObject({
    code: 0,
    stdout: "passed: npm test -- test/theme.test.js\n",
  });
  shop.write({ "test/theme.test.js": `${SHOP["test/theme.test.js"]}throw new Error("uncommitted");\n` });
  expect(await shop.plan("verify", "-y")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^could not verify.*uncommitted/s),
  });
});

it.each(["as pnpm made it", "moved away and linked"])(
  "verifies across a pnpm workspace, with node_modules %s",
  async (how) => {
    const manifest = (name, more) =>
      JSON.stringify({ name, type: "module", main: "index.js", scripts: { test: "node --test" }, ...more });
    const shop = await setUp({
      files: {
        ".gitignore": "node_modules\n",
        "package.json": JSON.stringify({ private: true, packageManager: "pnpm@10.34.10" }),
        "pnpm-workspace.yaml": "packages: [packages/*]\nupdateNotifier: false\n",
        "packages/core/package.json": manifest("core"),
        "packages/core/index.js": "export const old = 1;\n",
        "packages/app/package.json": manifest("app", { dependencies: { core: "workspace:*" } }),
        "packages/app/index.js": 'export { old as value } from "core";\n',
        "packages/app/index.test.js": 'import { value } from "./index.js";\nif (value !== 1) throw value;\n',
      },
    });
    shop.place.env.PATH = `${join(CHECKOUT, "node_modules/.bin")}:${process.env.PATH}`;
    expect(await run(["pnpm", "install", "--offline", "--no-frozen-lockfile"], shop.place)).toMatchObject({
      code: 0,
    });
    if (how.includes("linked")) {
      const [modules, away] = [
        join(shop.root, "packages/app/node_modules"),
        join(tempFolder(), "node_modules"),
      ];
      renameSync(modules, join(tempFolder(), "old"));
      mkdirSync(away);
      symlinkSync(join(shop.root, "packages/core"), join(away, "core"));
      symlinkSync(away, modules);
    }
    await shop.planned({
      "packages/core/index.js": "@@\n-export const old = 1;\n+export const renamed = 1;\n",
      "packages/app/index.js":
        '@@\n-export { old as value } from "core";\n+export { renamed as value } from "core";\n',
    });

    const { results } = JSON.parse((await shop.plan("verify", "-y", "--json")).stdout);
    expect(results).toContainEqual(expect.objectContaining({ cwd: "packages/app", outcome: "passed" }));
    const core = Object.values(JSON.parse((await shop.plan("show", "--json")).stdout).nodes)[1];
    expect((await shop.plan("verify", "-y", "--node", core.id)).stdout).toMatch(
      /^failed: .*export named 'old'/ms,
    );
    expect([
      shop.read("packages/core/index.js"),
      existsSync(join(shop.root, "packages/app/node_modules/core")),
    ]).toEqual(["export const old = 1;\n", true]);
  },
);

it("saves the backend, and keeps the rest of the settings", async () => {
  const { plan, place } = await setUp();
  const file = join(place.env.GROMIT_HOME, "config.toml");
  writeFileSync(file, "[plan]\nbudget = 4000\n\n# Mine\n[budget]\ntask = 900\n");
  expect((await plan("setup", "--backend", "opencod")).stderr).toContain("opencode");
  await plan("setup", "--command", "my-agent -p '{prompt}'", "--model", "big", "--draft-model", "small");
  expect(readFileSync(file, "utf8")).toBe(
    '[plan]\nbudget = 4000\nbackend = "command"\nmodel = "big"\ndraft_model = "small"\ncommand = [ "my-agent", "-p", "{prompt}" ]\n\n# Mine\n[budget]\ntask = 900\n',
  );
});
