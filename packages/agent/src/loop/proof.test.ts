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
  const shop = await setUp([[COMMENT]], { files: { "package.json": "{}" } });
  expect(await shop.agent.send(TASK)).toMatchObject({ proof: "not_run", unverified: "no_command" });
});
