import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRouter } from "@gromit/router";
import { SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { listPastEvents } from "../sessions.js";
import { setUp } from "../testing.js";

const [RETRY, THEME] = ["src/net/retry.js", "src/ui/theme.js"];
const PNG = Buffer.from("89504e470d0a1a0a0000", "hex");
const bash = (command) => ["bash", { command }];
const write = (path) => ["write", { path, content: "" }];
const lastMessage = ({ requests }) => requests.at(-1).messages.at(-1);

it("ends the turn on a no, goes on from a reason, and runs none of the calls behind either", async () => {
  const answers = ["no", { reason: "Put it in docs" }];
  const shop = await setUp(
    [
      [write("a.txt"), write("b.txt")],
      [write("c.txt"), write("d.txt")],
    ],
    {
      permission: { mode: "default" },
      ask: async () => answers.shift(),
    },
  );
  expect([(await shop.agent.send("zzz")).stop, shop.requests.length]).toEqual(["declined", 1]);
  expect((await shop.agent.send("zzz")).stop).toBe("done");
  expect(shop.results()).toEqual([
    "Refused. The user said no.",
    expect.stringMatching(/^Not run/),
    "Refused. The user said no: Put it in docs",
    expect.stringMatching(/^Not run/),
  ]);
});

it("changes its mode in a conversation, and tells the model when that is read-only", async () => {
  const shop = await setUp([[write("a.txt")], "No.", [write("a.txt")]], { permission: { mode: "default" } });
  shop.agent.setMode("plan");
  await shop.agent.send("zzz");
  shop.agent.setMode("accept_edits");
  await shop.agent.send("zzz");
  expect(JSON.stringify(shop.agent.session.messages)).toMatch(
    /now read-only.*The mode is read-only.*no longer read-only.*Created a.txt/,
  );
});

it("refuses what is allowed only after the mode has become plan", async () => {
  const ask = async () => shop.agent.setMode("plan") ?? "yes";
  const shop = await setUp([[write("a.txt")]], { permission: { mode: "default" }, ask });
  await shop.agent.send("zzz");
  expect(shop.results()).toEqual(["Refused. The mode is read-only."]);
});

it("keeps the answer that had begun when it is interrupted", async () => {
  const stop = new AbortController();
  async function generate({ onText, onReasoning }) {
    onReasoning("Hmm");
    onText("First, look at");
    stop.abort();
    throw stop.signal.reason;
  }
  const arm = { id: "slow", contextSize: 50_000, tools: true, cost: 0, open: async () => ({ generate }) };
  const shop = await setUp([], { router: createRouter({ arms: [arm] }) });
  expect(await shop.agent.send("Fix the retries", stop)).toMatchObject({
    stop: "interrupted",
    text: "First, look at",
  });
  expect(shop.events.slice(-4).map(({ type }) => type)).toEqual(["reasoning", "text", "message", "done"]);
  expect(listPastEvents(shop.agent.session).map(({ text }) => text)).toEqual([
    "Fix the retries",
    "First, look at",
  ]);
});

it("gives the model what a command had printed when it was interrupted", async () => {
  const stop = new AbortController();
  const shop = await setUp([[bash("echo started; sleep 100")]], {
    onEvent: ({ type }) => type === "output" && stop.abort(),
  });
  expect([(await shop.agent.send("zzz", stop)).stop, shop.results()]).toEqual([
    "interrupted",
    ["started\n[interrupted]"],
  ]);
});

it("shows a command's output while it runs, redacted, and keeps an error from the middle of a long one", async () => {
  const command =
    "echo hunter2; until test -e go; do sleep 0.02; done; rm go; seq 50000; echo 'TypeError: x is not y'; seq 50000; exit 1";
  const events = [];
  function onEvent(event) {
    if (events.push(event) && event.delta === "[REDACTED]\n") shop.write({ go: "" });
  }
  const shop = await setUp([[bash(command)]], { onEvent });
  await shop.agent.send("zzz");
  expect(shop.results()[0]).toMatch(
    /^\[REDACTED]\n1\n.*left out]\n49999\n50000\nTypeError: x is not y\n.*\n50000\n\[exit code 1]$/s,
  );
  expect(shop.results()[0].length).toBeLessThan(30_100);
  expect(events.find(({ fullText }) => fullText).fullText.split("\n")).toHaveLength(100_003);
});

it("sends a packet with a task alone, and no line of code or rule twice, even after a restart", async () => {
  const shop = await setUp(
    [
      "Done.",
      "Done.",
      [
        ["brief", { task: "`retry` never stops" }],
        ["read", { path: RETRY }],
      ],
    ],
    {
      isSaved: true,
    },
  );
  await shop.agent.send("Make `retry` stop after five attempts");
  await shop.agent.send("looks good, commit it");
  expect(lastMessage(shop).text).toBe("looks good, commit it");

  const again = await shop.open({ resume: shop.agent.session });
  await again.send("Make `retry` log each attempt");
  await again.send("Round `invoiceTotal` to cents");
  const texts = again.session.messages.map(({ text = "" }) => text.replace(/^\d+\|.*/gm, ""));
  const count = (text) => texts.join("\n").split(text).length - 1;
  expect(
    ["await call()", "small commits", "needs a timeout", "counted in cents", "lines.reduce"].map(count),
  ).toEqual([1, 1, 1, 1, 1]);
});

it("gives the project's rules with an errand that opens a conversation, but no code", async () => {
  const shop = await setUp([]);
  await shop.agent.send("commit it");
  expect(lastMessage(shop).text).toMatch(/^commit it\n\nRules for .*Write small commits[^#]*$/s);
});

it("has refs and impact, which show nothing of a denied file", async () => {
  const calls = [
    ["refs", { symbol: "retry" }],
    ["impact", { symbol: "backoff" }],
    ["refs", { symbol: "invoiceTotal" }],
  ];
  const shop = await setUp([calls], { permission: { mode: "default", deny: ["read(src/billing/)"] } });
  await shop.agent.send("zzz");
  expect(shop.results()).toEqual([
    expect.stringContaining("retry(() => 1)"),
    expect.stringMatching(/retry.js.*npm test/s),
    expect.stringContaining("denied"),
  ]);
  expect(shop.results().join()).not.toMatch(/invoice/i);
});

it("brings the files and images that a prompt names, but none from outside unasked", async () => {
  const outside = join(tempFolder(), "private.png");
  const shop = await setUp([[["read", { path: "my shot.png" }]]], { permission: { mode: "default" } });
  for (const file of [outside, join(shop.root, "my shot.png")]) writeFileSync(file, PNG);
  await shop.agent.send(`thanks @${THEME}, @"my shot.png" @${outside} @types/node`);

  const images = [{ mediaType: "image/png", data: PNG.toString("base64") }];
  expect(shop.requests[0].messages).toEqual([
    { role: "user", text: expect.stringContaining(SHOP[THEME]), images },
  ]);
  expect(lastMessage(shop)).toMatchObject({ role: "tool", images });
  expect(shop.events).toContainEqual({
    type: "notice",
    text: expect.stringContaining("private.png is not sent"),
  });
});

it("runs the user's own command in any mode, and withholds from the model what a rule denies", async () => {
  const shop = await setUp([], { permission: { mode: "plan", deny: ["read(docs/)"] } });
  await shop.agent.runCommand("touch mine; echo made");
  expect((await shop.agent.runCommand("cat docs/plan.md")).text).toContain("T001");
  expect(shop.agent.session.messages.map(({ text }) => text.split("\n").at(-1))).toEqual([
    "made",
    "[its output is withheld]",
  ]);
  expect([shop.read("mine"), await shop.agent.undo()]).toEqual(["", undefined]);
});

it("compacts when asked, around what the user wants kept", async () => {
  const shop = await setUp(["Done.", "A summary."]);
  expect(await shop.agent.compact()).toBe(false);
  await shop.agent.send("Change the palette accent");
  expect(await shop.agent.compact({ focus: "the colour" })).toBe(true);
  expect([shop.requests[1].system, shop.agent.session.messages]).toMatchObject([
    expect.stringContaining("the colour"),
    [{ text: expect.stringContaining("A summary.") }],
  ]);
});
