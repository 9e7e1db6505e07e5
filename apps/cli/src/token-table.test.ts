import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, GROMIT, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

it("keeps the table of tokens, and gives the same packet from it, or when it is damaged", async () => {
  const { root } = createTestRepo({ "retry.js": "export function retryUpload() {}\n" });
  const home = tempFolder();
  const brief = () =>
    run([process.execPath, GROMIT, "brief", "Fix retryUpload", "--json"], {
      cwd: root,
      env: { GROMIT_HOME: home },
    });
  const first = await brief();
  expect(first.stdout).toContain("export function retryUpload");
  const [name] = readdirSync(join(home, "tokens")).filter((each) => !each.startsWith("."));
  const file = join(home, "tokens", name);
  const { ctimeMs } = statSync(file);
  expect(await brief()).toEqual(first);
  expect(statSync(file).ctimeMs).toBe(ctimeMs);

  const whole = readFileSync(file);
  writeFileSync(file, Buffer.from(whole).fill(0, 10_000, 500_000));
  expect(await brief()).toEqual(first);
  expect(readFileSync(file).equals(whole)).toBe(true);
});
