import { cpSync } from "node:fs";
import { join } from "node:path";
import { createJsonStore } from "@gromit/artifact";
import { createPlanServer } from "@gromit/plan-server";
import { CHECKOUT, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { createPlanStore } from "./store.js";

it("revises a plan of the first release, and keeps all that it held", async () => {
  const dir = tempFolder();
  cpSync(join(CHECKOUT, "scripts/fixtures/workspace-1/projects/shop"), dir, { recursive: true });
  const open = () =>
    createPlanServer({ store: createPlanStore({ cell: { dir }, artifacts: createJsonStore() }) });
  const { revision, nextId: _, ...old } = await open().call("task/get", { taskId: "cap" });
  expect((await open().call("task/list")).tasks).toMatchObject([
    { status: "ready", state: "ready", open: { requests: 0, uses: 0 } },
  ]);

  await open().call("request/add", { taskId: "cap", expectedRevision: revision, text: "Log it too" });
  const task = await open().call("task/get", { taskId: "cap" });
  const root = { ...old.nodes.root, status: "incomplete" };
  expect(task).toMatchObject({ ...old, nodes: { ...old.nodes, root } });
  expect(Object.values(task.requests)).toMatchObject([{ text: "Log it too", status: "open" }]);
});
