import { join } from "node:path";
import { CHECKOUT, HAS_TMUX, openTerminal } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import { AGENT, calling, fixer, SUM, setUp, TASK } from "../testing.js";

describe.runIf(HAS_TMUX)("in a terminal", () => {
  it("shows calls and a diff to approve, then the proof and the tokens, and resumes from a picker", async () => {
    const { place, read, json } = await setUp();
    const { shows, press, type, screen, exits } = openTerminal([...AGENT, "--provider", "other"], place);
    await shows("0 tokens in");
    type(TASK);
    press("Enter");
    await shows(/Packet: .*src\/net\/backoff.js.*Allow this read\?/s);
    press("Down", "Down", "Enter");
    await shows(/Rules: src\/net\/AGENTS.md.*-export const sum.*\+export const sum.*Allow this edit\?/s);
    expect([screen("-e"), read(SUM)]).toEqual([
      expect.stringContaining("\u001b[32m+export"),
      expect.stringContaining("a - b"),
    ]);
    press("Down", "Enter");
    await shows(/It adds now\..*npm test -- test\/sum.test.js.*Allow this bash\?/s);
    press("Down", "Enter");
    await shows(/The proof passed.*90 tokens in, 21 out · other\/served.gguf/s);
    press("C-d");
    await exits(0);

    const again = openTerminal([...AGENT, "--provider", "other", "--resume"], place);
    await again.shows(/Resume which session\?.*Fix the failing test/s);
    again.press("Down", "Enter");
    await again.shows(/Resumed .*It adds now.*90 tokens in/s);
    again.press("C-x");
    await again.shows("incognito");
    const before = await json("sessions");
    again.type("And in private");
    again.press("Enter");
    await again.shows("120 tokens in");
    expect(await json("sessions")).toEqual(before);
  });

  it("streams Markdown, and is interrupted by Esc", async () => {
    const stalled = {
      text: "# Thinking \u001b[2Jhard\n- about `sum` and more and more and more and more text",
      edit: (chunks) => chunks.slice(0, 2),
      ending: "stall",
    };
    const { place } = await setUp((request, count) => (count === 0 ? stalled : fixer(request)));
    const { shows, press, type } = openTerminal([...AGENT, "--provider", "other"], place);
    await shows("0 tokens in");
    type(TASK);
    press("Enter");
    await shows(/^Thinking \\u001b\[2Jhard\n• about sum.*Esc interrupts/ms);
    press("Escape");
    await shows("Interrupted.");
    type("/skills");
    press("Enter");
    await shows("There are no skills");
  });

  it("is a backend of the planner, with one conversation for a task", async () => {
    const candidates = ["Add", "Delegate"].map((label) => ({
      label,
      rationale: `To ${label}`,
      touchedPaths: [SUM],
    }));
    const turns = [
      calling("mcp__plan__propose_approaches", { nodeId: "root", candidates }),
      calling("write", { path: "x.txt", content: "" }),
      { text: "Please choose." },
      calling("mcp__plan__refine_plan", {
        nodeId: "root",
        children: [{ kind: "file", path: SUM, reason: "Add" }],
      }),
    ];
    const { place, requests, json } = await setUp(
      (_, count) => turns[count] ?? { text: "Refined." },
      '[plan]\nbackend = "gromit-agent"\n[provider]\ndefault = "other"\n',
    );
    const plan = ["node", join(CHECKOUT, "apps/plan-cli/dist/bin.js"), "--model", "served.gguf"];
    const first = openTerminal([...plan, "Make sum add"], place);
    await first.shows(/2 {2}Delegate.*Choose an approach/s);
    first.submit("/quit");
    await first.shows("exit code 0");

    const second = openTerminal([...plan, "--open"], place);
    await second.shows("2  Delegate");
    second.submit("/1");
    await second.shows(/Refined\..*sum\.js +to do/s);
    expect(requests.at(-1).body).toMatch(/The mode is read-only.*Please choose/);
    expect((await json("sessions")).sessions).toHaveLength(1);
  });
});
