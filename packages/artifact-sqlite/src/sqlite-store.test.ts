import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testArtifactStore } from "@gromit/artifact/conformance";
import { openMemory, openProjects } from "@gromit/memory";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { createSqliteStore } from "./index.js";

const newPath = () => join(tempFolder(), "new/memory.db");
const cell = { name: "shop", dir: "", repoPath: "", createdAt: "2027" };
const counter = {
  name: "counter",
  folder: "counts",
  version: 1,
  schema: { safeParse: (data) => ({ success: true, data }) },
};
const increment = (store) => store.update(cell, counter, (old) => ({ count: (old?.count ?? 0) + 1 }));

describe("in a file", () => testArtifactStore(it, () => createSqliteStore(newPath())));
describe("in memory", () => testArtifactStore(it, () => createSqliteStore({ path: ":memory:" })));

it("loses no update between two stores on one file, and lists a collection", async () => {
  const path = newPath();
  const stores = [createSqliteStore(path), createSqliteStore(path)];
  await Promise.all([0, 1, 0, 1, 0, 1].map((at) => increment(stores[at])));
  await stores[0].write(cell, { ...counter, folder: "counts/deeper" }, {});
  await stores[0].close();
  expect(await stores[0].readAll(cell, counter)).toEqual([{ count: 6 }]);
  await stores[1].remove(cell, counter);
  expect(await stores[0].names(cell, counter)).toEqual([]);
});

it("waits for another process's write, and rolls that back if it is killed", async () => {
  const path = newPath();
  await increment(createSqliteStore(path));
  const script = `const db = new (require("libsql"))(process.argv[1]);
    db.exec("PRAGMA cache_size = 1; BEGIN IMMEDIATE; UPDATE artifacts SET data = hex(randomblob(500000))");
    console.log("writing"); setInterval(() => db.open, 1000);`;
  const child = spawn(process.execPath, ["--input-type=commonjs", "-e", script, path], {
    cwd: import.meta.dirname,
  });
  try {
    await once(child.stdout, "data");
    await expect(increment(createSqliteStore({ path, timeoutMs: 100 }))).rejects.toMatchObject({
      code: "LOCK_TIMEOUT",
    });
  } finally {
    child.kill("SIGKILL");
  }
  expect(await increment(createSqliteStore(path))).toEqual({ count: 2 });
});

it("leaves a damaged or newer file as it is", async () => {
  const path = join(tempFolder(), "memory.db");
  const text = "Someone's own text. ".repeat(100);
  writeFileSync(path, text);
  await expect(increment(createSqliteStore(path))).rejects.toMatchObject({ code: "DATA_DAMAGED" });
  expect(readFileSync(path, "utf8")).toBe(text);

  new Database(`${path}2`).exec("PRAGMA user_version = 2");
  await expect(increment(createSqliteStore(`${path}2`))).rejects.toMatchObject({ code: "VERSION_TOO_NEW" });
  expect(() => createSqliteStore("libsql://db.example")).toThrow("local file");
});

it("holds a project's memory, where SQL can read it, until that is detached", async () => {
  const path = newPath();
  const options = { repo: createTestRepo(SHOP).root, home: tempFolder(), artifacts: createSqliteStore(path) };
  const first = await openMemory(options);
  await first.remember("The vendor bans eager clients", { cite: "src/net/retry.js:5-9" });
  await first.doctrine.add({ summary: "Never retry a payment" });
  await first.commands.set("test", "./check");
  await options.artifacts.close();

  const packet = JSON.stringify(await (await openMemory(options)).brief("retries never stop"));
  for (const part of ["vendor", "payment", "./check"]) expect(packet).toContain(part);
  expect(["notes", "doctrine", "commands"].filter((name) => existsSync(join(first.cell.dir, name)))).toEqual(
    [],
  );
  const select = (sql) => new Database(path).prepare(sql).pluck().all();
  expect(
    select(
      "SELECT value ->> 'content' FROM artifacts, json_each(data, '$.notes') WHERE artifacts.key LIKE 'notes/%'",
    ),
  ).toEqual(["The vendor bans eager clients"]);

  await expect(openProjects(options).detach(first.project)).rejects.toThrow("1 note");
  await openProjects(options).detach(first.project, { force: true });
  expect(select("SELECT key FROM artifacts")).toEqual([]);
});
