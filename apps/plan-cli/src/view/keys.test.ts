import { createStall, HAS_TMUX, openTerminal } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import { CAP, PATCHES, PLAN, RETRY, setUp } from "../testing.js";
import { press } from "./keys.js";
import { View } from "./state.js";

const FIRST_CHARACTERS = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));

/** A view with no plan, whose planner can do nothing but take an objective, and refuse it. */
function createView() {
  const objectives = [];
  async function start(objective) {
    objectives.push(objective);
    throw new Error("Refused.");
  }
  const view = new View({ start }, () => expect.fail("It quit."));
  function type(sentence) {
    for (const text of sentence) press(view, { name: "typed", text });
  }
  return { view, objectives, type, enter: () => press(view, { name: "enter" }) };
}

it("takes a sentence for a message, whatever it starts with", () => {
  for (const start of [...FIRST_CHARACTERS, "/apply ", "/quit ", "/1 ", "É"]) {
    const { objectives, type, enter } = createView();
    const sentence = `${start}an you also log each failure?`;
    type(sentence);
    enter();
    expect(objectives).toEqual([sentence.trim()]);
  }
});

it("keeps a sentence on the line while a question is open", () => {
  for (const start of FIRST_CHARACTERS) {
    const { view, objectives, type, enter } = createView();
    void view.dialogs.confirm("Apply?");
    type(`${start}es, 1 more thing`);
    enter();
    expect([view.dialogs.current?.question, view.line.before, objectives]).toEqual([
      "Apply?",
      `${start}es, 1 more thing`,
      [],
    ]);
  }
});

it("puts a message that failed back on the line", async () => {
  const { view, type, enter } = createView();
  type("Make retries stop");
  enter();
  expect(view.line.before).toBe("");
  await expect.poll(() => view.note?.text).toContain("Refused.");
  expect(view.line.before).toBe("Make retries stop");
});

it("completes a command with Tab, and sends no mistyped one", () => {
  const { view, objectives, type, enter } = createView();
  type("/dev");
  press(view, { name: "tab" });
  expect(view.line.before).toBe("/develop");
  type("p");
  enter();
  expect([view.notice, objectives]).toEqual([expect.stringContaining("There is no /developp"), []]);
});

describe.runIf(HAS_TMUX)("in a terminal", () => {
  it("applies and commits nothing for a sentence, and ends on Ctrl-C even when it is busy", async () => {
    const shop = await setUp();
    const { place, git } = shop;
    await shop.planned({ [RETRY]: PATCHES.loop });
    const head = git("rev-parse", "HEAD");
    const stall = createStall([...PLAN, "--no-model", "--open"]);
    const { shows, press, submit, type, exits } = openTerminal(stall.command, place);
    await shows("Type a message");
    submit("/apply");
    await shows("Apply the patches");
    submit("yes, but wait");
    await shows("> yes, but wait");
    type("!");
    await shows(/Apply the patches.*> yes, but wait!/s);
    expect(git("status", "--porcelain")).toBe("");
    press("C-u", "Down", "Enter");
    await shows("Applied 1 file");

    submit("/commit");
    await shows("Commit> ");
    submit(" and why is this needed?");
    await shows("Commit with this message?");
    submit("Can you also log each failure");
    await shows(/Commit with this message\?.*> Can you also log each failure/s);

    await stall.start();
    press("C-c");
    await exits(130);
    expect(git("rev-parse", "HEAD")).toBe(head);
  });

  it("takes a long paste whole, and puts the terminal back when it is told to end", async () => {
    const lines = Array.from({ length: 600 }, (_, index) => `Line ${index} é `.padEnd(64, "x"));
    const answers = { "generate-domain": [CAP], "challenge-domain": new Promise(() => {}) };
    const { place, plan } = await setUp({ answer: (operation) => answers[operation] });
    const stall = createStall(PLAN);
    const { shows, press, paste, exits } = openTerminal(stall.command, place);
    await shows("What should change?");
    paste(lines.join("\n"));
    press("Enter");
    await shows(/gromit-plan {2}\S+: Line 0.*Esc cancels/s);
    stall.signal("SIGTERM");
    await exits(143);
    const { tasks } = JSON.parse((await plan("list", "--json")).stdout);
    expect(tasks.map(({ objective }) => objective)).toEqual([lines.join("\n")]);
  });
});
