import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createJsonStore } from "@gromit/artifact";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { createSessionStore, newSession } from "./store.js";

it("keeps the newest, never prunes one that it can't read, and forks one that two agents go on with", async () => {
  const dir = tempFolder();
  const store = createSessionStore({ cell: { dir }, artifacts: createJsonStore(), maxKeep: 2 });
  async function save(session, title) {
    // Sessions are ordered by the millisecond.
    await sleep(2);
    return store.save({ ...session, title });
  }
  const damaged = await save(newSession(), "damaged");
  writeFileSync(join(dir, "sessions", `${damaged.id}.json`), "{");
  await save(newSession(), "old");
  const shared = await save(newSession(), "shared");
  await save(shared, "mine");
  await save(shared, "theirs");

  expect((await store.list()).map(({ title }) => title)).toEqual(["theirs", "mine"]);
  expect([(await store.get()).title, (await store.get(shared.id.slice(0, 6))).title]).toEqual([
    "theirs",
    "mine",
  ]);
  await expect(store.get(damaged.id)).rejects.toMatchObject({ code: "DATA_DAMAGED" });
  await expect(store.get("../project")).rejects.toMatchObject({ code: "SESSION_NOT_FOUND" });
});

it("deletes no session unless it is given a limit", async () => {
  const store = createSessionStore({ cell: { dir: tempFolder() }, artifacts: createJsonStore() });
  for (let count = 0; count < 25; count++) await store.save(newSession());
  expect(await store.list()).toHaveLength(25);
});
