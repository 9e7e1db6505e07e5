import { SHOP } from "@gromit/testing";
import { expect, it } from "vitest";
import * as z from "zod";
import { setUp } from "../testing.js";
import { defineTool } from "../tools.js";

const RETRY = "src/net/retry.js";
const read = (path) => ["read", { path }];
const change = (old, replacement) => ["edit", { path: RETRY, old, new: replacement }];
const [BREAK, MEND, COMMENT] = [
  change("export async", "async"),
  change("async function", "export async function"),
  change("succeeds", "works"),
];

it("starts from a packet, and gives each other rule once, as its file is touched", async () => {
  const shop = await setUp([[read(RETRY), read("src/billing/invoice.js")], [read("src/billing/invoice.js")]]);
  await shop.agent.send("Change the palette accent");
  expect(shop.requests[0].messages[0].text).toMatch(
    /^Change the palette accent\n.*teal.*Write small commits.*npm test/s,
  );
  expect(shop.results().map((text) => text.match(/small commits|a timeout|in cents/g))).toEqual([
    ["a timeout"],
    ["in cents"],
    null,
  ]);
});

it("ends with the proof, and hands a failure back", async () => {
  const shop = await setUp([[BREAK], "Done.", [MEND, COMMENT], "Done now."]);
  expect(await shop.agent.send("Reword the comment of `retry`")).toMatchObject({
    text: "Done now.",
    stop: "done",
    proof: "passed",
  });
  expect(shop.requests[2].messages.at(-1).text).toMatch(
    /^The proof failed.*test\/retry.test.js.*export named 'retry'/s,
  );
  expect(shop.rewards).toEqual([expect.closeTo(0.625)]);

  shop.write({ [RETRY]: SHOP[RETRY] });
  await shop.agent.close();
  expect(shop.rewards.at(-1)).toBe(0);
});

it("tells the model of a refusal when nobody can be asked, and claims no proof", async () => {
  const shop = await setUp([[COMMENT, ["bash", { command: "make" }]]], {
    permission: { mode: "accept_edits" },
  });
  expect((await shop.agent.send("Reword the comment of `retry`")).proof).toBe("not_run");
  expect(shop.results()[1]).toMatch(/^Refused.*nobody to ask/);
});

it("stops at its limit of turns, and scores nothing in incognito", async () => {
  const shop = await setUp(() => [read(RETRY)], { maxTurns: 3 });
  expect([(await shop.agent.send("Loop")).stop, shop.requests.length, shop.rewards]).toEqual([
    "max_turns",
    3,
    [0],
  ]);
  shop.agent.goIncognito();
  await shop.agent.send("Loop");
  expect(shop.rewards).toEqual([0]);
});

it("runs reads side by side, and writes in order", async () => {
  const log = [];
  const tool = (name, isReadOnly) =>
    defineTool({
      name,
      isReadOnly,
      description: "",
      input: z.number(),
      access: () => ({}),
      prepare: (id) => ({
        async run() {
          log.push(`+${id}`);
          await new Promise((resolve) => setTimeout(resolve, 5));
          return { text: String(log.push(`-${id}`)) };
        },
      }),
    });
  const calls = ["look", "look", "poke", "poke", "look"].map((name, id) => [name, id]);
  await (await setUp([calls], { tools: [tool("look", true), tool("poke", false)] })).agent.send("zzz");
  expect(log.join(" ")).toBe("+0 +1 -0 -1 +2 -2 +3 -3 +4 -4");
});

it("gives every call a result when it is interrupted, and runs no more", async () => {
  const stop = new AbortController();
  const shop = await setUp([[["bash", { command: "sleep 100" }], COMMENT]], {
    onEvent: ({ type }) => type === "tool_call" && setTimeout(() => stop.abort(), 50),
  });
  expect((await shop.agent.send("Reword the comment of `retry`", stop)).stop).toBe("interrupted");
  expect([shop.results(), shop.read(RETRY)]).toEqual([
    Array(2).fill("The user interrupted this call."),
    SHOP[RETRY],
  ]);
});

it.each([5000, 6100, 7300, 9000])(
  "compacts in a context of %i, keeps calls with results, and gives rules afresh",
  async (contextSize) => {
    let turns = 0;
    const files = { "src/billing/long.js": "const line = 1234567890;\n".repeat(200) };
    const reads = () => Array(1 + (turns % 3)).fill(read("src/billing/long.js"));
    const shop = await setUp(({ tools }) => (tools ? (++turns < 12 ? reads() : "Done.") : "A summary."), {
      files,
      contextSize,
    });
    await shop.agent.send("Change the palette accent");

    expect(shop.events.filter(({ type }) => type === "compacted").length).toBeGreaterThan(1);
    expect(shop.events.filter(({ type }) => type === "rules").length).toBeGreaterThan(1);
    for (const { messages } of shop.requests) {
      const calls = messages.flatMap(({ parts = [] }) => parts.flatMap(({ id }) => id ?? []));
      expect(messages.flatMap(({ id }) => id ?? [])).toEqual(calls);
      expect(JSON.stringify(messages).length / 3).toBeLessThan(contextSize - 2000);
    }
    expect(shop.requests.at(-1).messages[0].text).toMatch(/Change the palette accent.*A summary/s);
  },
);

it("runs sub-agents under the same permissions, and never lets two write one file", async () => {
  const write = (content) => ["write", { path: "notes.txt", content }];
  const script = ({ messages, tools }) => {
    const [who] = messages[0].text.split("\n");
    if (who === "zzz") return messages.length > 1 ? "Done." : [["agents", { tasks: ["one", "two", "loop"] }]];
    expect(tools.map(({ name }) => name)).not.toContain("agents");
    if (who === "loop") return [read(".env")];
    return /Edited|is writing/.test(messages.at(-1).text)
      ? messages.at(-1).text
      : [read("notes.txt"), write(who)];
  };
  const shop = await setUp(script, {
    files: { "notes.txt": "" },
    permission: { mode: "accept_edits" },
    maxTurns: 4,
  });
  await shop.agent.send("zzz");

  const [reports] = shop.results();
  expect(reports.match(/Edited notes.txt/g)).toHaveLength(1);
  expect(reports).toMatch(/Agent [12] is writing notes.txt.*Agent 3: It stopped unfinished, after 4 turns/s);
  expect(shop.events).toContainEqual(
    expect.objectContaining({ agent: 3, text: expect.stringContaining("protected") }),
  );
  expect(shop.events.filter(({ type }) => type === "model")).toHaveLength(4);
});
