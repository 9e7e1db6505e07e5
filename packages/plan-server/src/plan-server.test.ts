import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";
import { chooseSocketPath, connect, createPlanServer, listen, serveStreams } from "./internal.js";

const APPROACH = { label: "Cap it", rationale: "Stop after five", touchedPaths: ["a.js"] };
const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const START = request(0, "task/start", { objective: "Stop", basisRevision: "abc", taskId: "t" });
const at = (expectedRevision, more) => ({ taskId: "t", nodeId: "root", expectedRevision, ...more });

async function exchange(lines, options) {
  const output = new PassThrough();
  const said = text(output);
  await serveStreams(createPlanServer(options), {
    input: Readable.from([Buffer.from(lines.join("\n"))]),
    output,
  });
  output.end();
  return (await said)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
const replies = async (...given) => (await exchange(...given)).filter(({ method }) => !method);

it.each([
  ["{", { id: null, error: { code: -32700 } }],
  ["[]", { id: null, error: { code: -32600 } }],
  ["[null]", [{ id: null, error: { code: -32600 } }]],
  ['{"id": 4, "method": "initialize"}', { id: 4, error: { code: -32600 } }],
  [request("x", "constructor"), { id: "x", error: { code: -32601 } }],
  [request(1, "task/get", [1]), { error: { code: -32602 } }],
  [
    `\ufeff[${request(0, "initialize")}, ${request(undefined, "nothing")}]\r`,
    [{ id: 0, result: { hasModel: false } }],
  ],
])("answers %j", async (line, reply) => {
  expect(await exchange([line])).toMatchObject([reply]);
});

it("refuses a huge message and goes on, answers no notification, and stops at shutdown", async () => {
  const lines = [
    "x".repeat(17 << 20),
    "",
    request(undefined, "initialize"),
    request(1, "shutdown"),
    request(2, "initialize"),
  ];
  expect(await exchange(lines)).toMatchObject([
    { error: { message: expect.stringContaining("16 MiB") } },
    { id: 1, result: null },
  ]);
});

it.each([
  [-32001, "task/get", { taskId: "no" }],
  [-32002, "task/start", { objective: "Again", taskId: "t" }],
  [-32003, "node/get", { taskId: "t", nodeId: "__proto__" }],
  [-32004, "diff/get", { taskId: "t", diffId: "d9" }],
  [-32005, "node/select", at(3, { candidateId: "c9" })],
  [-32010, "node/reopen", at(2)],
  [-32011, "domain/propose", at(3, { candidates: [{ ...APPROACH, touchedPaths: ["db/x"] }] })],
  [-32012, "domain/propose", at(3, { candidates: [{ ...APPROACH, touchedPaths: ["../x"] }] })],
  [-32013, "domain/propose", at(3, { candidates: [APPROACH] })],
  [-32020, "crystallize", at(3)],
  [-32021, "crystallize", at(3), { call: async () => ({ value: "Sorry" }) }],
  [-32602, "path/restrict", at(3, { locked: ["x"] })],
])("gives %i for %s, and changes nothing", async (code, method, params, runtime) => {
  const all = await replies(
    [
      START,
      request(1, "domain/propose", at(0, { candidates: [APPROACH] })),
      request(2, "node/reject", at(1, { candidateId: "c1" })),
      request(3, "path/restrict", at(2, { lockedPaths: ["db"] })),
      request(4, method, params),
      request(5, "node/refresh", at(3)),
    ],
    { runtime },
  );
  const reply = (id) => all.find((each) => each.id === id);
  expect([reply(4).error.code, reply(5).result]).toEqual([code, reply(3).result]);
});

it("answers a read while a model is thinking, and notifies after each reply", async () => {
  const call = () =>
    new Promise((resolve) => setImmediate(() => setTimeout(resolve, 30, { value: "It is so." })));
  const all = await exchange(
    [START, request(1, "explain", { taskId: "t", message: "Why?" }), request(2, "task/list")],
    { runtime: { call } },
  );
  expect(all.map(({ id, params }) => id ?? params)).toEqual([0, 2, { taskId: "t", revision: 0 }, 1]);
});

it("restores a task, but not one whose parts don't fit", async () => {
  const task = await createPlanServer().call("task/start", { objective: "Stop" });
  const looped = { ...task, nodes: { root: { ...task.nodes.root, childIds: ["root"] } } };
  await expect(createPlanServer().call("task/restore", { task: looped })).rejects.toThrow(/not in its place/);
  expect(await createPlanServer().call("task/restore", { task })).toEqual(task);
});

it("replaces a dead socket, and never a live one or a file", async () => {
  const path = chooseSocketPath("/a/repo", { XDG_RUNTIME_DIR: tempFolder() });
  expect(statSync(dirname(path)).mode & 0o777).toBe(0o700);
  spawnSync("node", [
    "-e",
    "net.createServer().listen(process.argv[1], () => process.kill(process.pid, 9))",
    path,
  ]);
  expect(statSync(path).isSocket()).toBe(true);

  const listener = await listen(createPlanServer(), path);
  await expect(listen(createPlanServer(), path)).rejects.toMatchObject({ code: "SOCKET_IN_USE" });
  const client = await connect(path);
  onTestFinished(client.close);
  await expect(client.call("task/get", { taskId: "no" })).rejects.toMatchObject({ code: "PLAN_NOT_FOUND" });
  await listener.close();
  await expect(client.call("initialize")).rejects.toMatchObject({ code: "SOCKET_UNREACHABLE" });

  writeFileSync(path, "mine");
  await expect(listen(createPlanServer(), path)).rejects.toMatchObject({ code: "SOCKET_IN_USE" });
  expect(readFileSync(path, "utf8")).toBe("mine");
});

it("keeps a socket's path short", async () => {
  const [long, TMPDIR] = [join(tempFolder(), "x".repeat(100)), tempFolder()];
  expect(chooseSocketPath("/a/repo", { XDG_RUNTIME_DIR: long, TMPDIR })).toContain(TMPDIR);
  await expect(listen(createPlanServer(), long)).rejects.toThrow(/103 bytes/);
});
