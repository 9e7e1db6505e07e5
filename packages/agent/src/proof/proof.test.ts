import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const RETRY = "src/net/retry.js";
const TASK = "Reword the comment of `retry`";
const bash = (command) => ["bash", { command }];
const change = (old, replacement) => ["edit", { path: RETRY, old, new: replacement }];
const COMMENT = change("succeeds", "works");

it("proves a file that a command changed", async () => {
  const shop = await setUp([[bash(`echo 'throw new Error("broken");' >> ${RETRY}`)]]);
  expect((await shop.agent.send("zzz")).proof).toBe("failed");
  expect(shop.agent.session.unproven).toEqual([RETRY]);
});

it("counts the files that a sub-agent's command made, moved or removed, but none that it only touched", async () => {
  const command = `touch ${RETRY}; mv src/net/backoff.js moved.js; printf '\\0' > made.bin; exit 1`;
  const script = ({ messages }) => {
    if (messages.length > 1) return "Done.";
    return messages[0].text.startsWith("zzz") ? [["agents", { tasks: ["yyy"] }]] : [bash(command)];
  };
  const shop = await setUp(script);
  await shop.agent.send("zzz");
  expect(shop.agent.session.unproven.toSorted()).toEqual(["made.bin", "moved.js", "src/net/backoff.js"]);
});

it("counts the files that a command changed in a submodule, unless that ignores them", async () => {
  const shop = await setUp([[bash("cd lib; echo 2 >> a.js; touch b.js built.log; exit 1")]]);
  const library = createTestRepo({ "a.js": "1\n", "same.js": "1\n", ".gitignore": "*.log\n" });
  shop.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.root, "lib");
  shop.write({ "test/fails.test.js": "throw 1;\n" });
  expect((await shop.agent.send("zzz")).proof).toBe("failed");
  expect(shop.agent.session.unproven.toSorted()).toEqual(["lib/a.js", "lib/b.js"]);
});

it("doesn't try to run a test that a command removed", async () => {
  const shop = await setUp([[bash("rm test/old.test.js")]], { files: { "test/old.test.js": "" } });
  expect((await shop.agent.send("zzz")).proof).toBe("passed");
});

it("saves that a proof is due before a command runs, and needs none if that changed nothing", async () => {
  const saved = [];
  const sessions = { save: async (session) => saved.push(session.unproven) && session };
  const shop = await setUp([[bash("sleep 0")]], { sessions });
  expect((await shop.agent.send("zzz")).proof).toBeNull();
  expect([saved.flat(), saved.at(-1)]).toEqual([["."], []]);
});

it("can't verify by a runner that exits with 0 and ran no test", async () => {
  const skipped = 'import { test } from "node:test";\ntest.skip("retry", () => {});\n';
  const shop = await setUp([[COMMENT]], { files: { "test/retry.test.js": skipped } });
  expect(await shop.agent.send(TASK)).toMatchObject({ proof: "not_run", unverified: "no_tests" });
});

it.each([
  ["was denied", [COMMENT], "plan", [RETRY]],
  ["didn't fit", [change("absent", "x")], "accept_edits", [RETRY]],
  ["was a command", [bash(`rm ${RETRY}`), bash("make")], "accept_edits", [`rm ${RETRY}`]],
  [
    "was made in another way",
    [bash(`sed -i s/a/b/ ${RETRY}`), change("absent", "x"), COMMENT],
    "accept_edits",
    [],
  ],
  [
    "was denied beside another",
    [["write", { path: ".env", content: "" }], COMMENT],
    "accept_edits",
    [".env"],
  ],
])("tells of an edit that %s", async (_, calls, mode, refused) => {
  const shop = await setUp([calls], { permission: { mode } });
  expect((await shop.agent.send(TASK)).refused).toEqual(refused);
  expect((await shop.agent.send("Thanks")).refused).toEqual([]);
});

it("can't verify in a project with no test command", async () => {
  const files = { "package.json": "{}", "test/retry.test.js": 'test("of no known runner", () => {});\n' };
  const shop = await setUp([[COMMENT]], { files });
  expect(await shop.agent.send(TASK)).toMatchObject({ proof: "not_run", unverified: "no_command" });
});

/** A Go module, and a `go` that runs this script. */
async function changeGoModule(script, permission = { mode: "bypass" }) {
  const bin = tempFolder();
  writeFileSync(join(bin, "go"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const shop = await setUp([[["write", { path: "fare/new.go", content: "package fare\n" }]]], {
    files: { "fare/go.mod": "module fare\n", "fare/fare_test.go": "package fare\n" },
    env: { ...process.env, PATH: bin + delimiter + process.env.PATH },
    permission,
  });
  return { ...shop, outcome: await shop.agent.send("zzz") };
}

const GO_SKIPS =
  '[ "$2" = -v ] && printf "=== RUN   TestA\\n--- SKIP: TestA (0.00s)\\n"; echo "ok fare 0.01s"';

it("can't verify by Go's ok of tests that were all skipped", async () => {
  expect((await changeGoModule(GO_SKIPS)).outcome).toMatchObject({
    proof: "not_run",
    unverified: "no_tests",
  });
});

it("runs Go's tests as they are written, if a rule allows only that", async () => {
  const permission = { mode: "accept_edits", allow: ["bash(go test .)", "bash(go test ./...)"] };
  expect((await changeGoModule('echo "ok fare 0.01s"', permission)).outcome.proof).toBe("passed");
});

it("tells the model of a Go test that fails amid thousands that pass", async () => {
  const passes = '[ "$2" = -v ] && yes -- "--- PASS: TestA (0.00s)" | head -3000';
  const { requests } = await changeGoModule(`${passes}; echo "--- FAIL: TestB"; ${passes}; exit 1`);
  expect(requests.at(-1).messages.at(-1).text).toContain("--- FAIL: TestB");
});
