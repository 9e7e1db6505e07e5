import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createStall, SHOP, tempFolder } from "@gromit/testing";
import { expect, it, vi } from "vitest";
import { PATCHES, PLAN, RETRY, setUp } from "./testing.js";

it("leaves no scratch copy when it is interrupted while its main thread is busy", async () => {
  const started = join(tempFolder(), "started");
  const endless = `import { writeFileSync } from "node:fs";
writeFileSync(${JSON.stringify(started)}, "");
setTimeout(() => {}, 60_000);`;
  const shop = await setUp({ files: { ...SHOP, "test/retry.test.js": endless } });
  await shop.planned({ [RETRY]: PATCHES.loop });

  const TMPDIR = tempFolder();
  const listCopies = () => readdirSync(TMPDIR).filter((name) => name.startsWith("gromit-verify-"));
  const stall = createStall([...PLAN, "verify", "--yes"]);
  const [program, ...args] = stall.command;
  const env = { ...process.env, ...shop.place.env, TMPDIR };
  const planner = spawn(program, args, { cwd: shop.root, env, stdio: "ignore" });
  await vi.waitFor(() => expect(existsSync(started)).toBe(true), { timeout: 30_000 });
  expect(listCopies()).toHaveLength(1);

  await stall.start();
  planner.kill("SIGINT");
  expect([await once(planner, "exit"), listCopies()]).toEqual([[null, "SIGINT"], []]);
});
