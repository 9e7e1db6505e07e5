import { renderPacket } from "@gromit/memory";
import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const RETRY = "src/net/retry.js";

it("remembers and recalls, but not of a file that it may not read, and forgets nothing that a person accepted", async () => {
  const script = [];
  const shop = await setUp(script, { permission: { mode: "bypass", deny: ["Read(src/ui/**)"] } });
  const { id } = await shop.memory.remember("The gateway's colour is fixed", { cite: "src/ui/theme.js" });
  await shop.memory.facts.accept(id);
  script.push([
    ["remember", { note: "The gateway bans eager clients", cite: [`${RETRY}:5-9`] }],
    ["remember", { note: "It is teal", cite: ["src/ui/theme.js:1"] }],
    ["recall", { words: "gateway" }],
    ["forget", { id }],
  ]);
  await shop.agent.send("zzz");
  expect(shop.results()).toEqual([
    expect.stringMatching(/^Kept as f-/),
    expect.stringContaining("may not be read"),
    expect.stringMatching(/^(?!.*colour).*`gromit-agent`.*eager/s),
    expect.stringContaining("A person has accepted"),
  ]);
});

it.each([
  ["node --no-warnings --test", "bypass", "passed", "). It passed for the agent at "],
  ["./absent.sh", "bypass", "failed", "). It failed to start for the agent at "],
  ["node --no-warnings --test", "accept_edits", "not_run", "memory.yaml`)\n"],
])(
  "proves with the team's %s in the mode %s, and later packets say what it saw",
  async (run, mode, proof, said) => {
    const shop = await setUp([[["write", { path: "src/net/new.js", content: "" }]]], {
      permission: { mode },
      files: { ".gromit/memory.yaml": `commands: [{ kind: test, run: ${run} }]\n` },
    });
    expect((await shop.agent.send("zzz")).proof).toBe(proof);
    expect(renderPacket(await shop.memory.context("project"))).toContain(said);
  },
);
