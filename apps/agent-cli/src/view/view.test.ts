import { join } from "node:path";
import { CHECKOUT, HAS_TMUX, openTerminal } from "@gromit/testing";
import { describe, expect, it, vi } from "vitest";
import { AGENT, calling, SUM, setUp, TASK } from "../testing.js";

const COMMAND = [...AGENT, "--provider", "other"];

describe.runIf(HAS_TMUX)("in a terminal", () => {
  it("shows calls and a diff to approve, then the proof, and resumes, undoes and goes incognito", async () => {
    const { place, read, json } = await setUp();
    const { shows, press, submit, screen, exits } = openTerminal(COMMAND, place);
    await shows("0 tokens in");
    submit(TASK);
    await shows(/Rules: src\/net\/AGENTS.md.*-export const sum.*\+export const sum.*Allow this edit\?/s);
    expect([screen("-e"), read(SUM)]).toEqual([
      expect.stringMatching(/\[32m\+export/),
      expect.stringContaining("a - b"),
    ]);
    press("Down", "Enter");
    await shows(/It adds now\..*npm test -- test\/sum.test.js.*Allow this bash\?/s);
    press("Down", "Enter");
    await shows(/The proof passed.*▱ \d+% of .*90 tokens in, 21 out · other\/served.gguf/s);
    expect(screen("-S", "-").match(/\+export const sum/g)).toHaveLength(1);
    press("C-d");
    await exits(0);

    const again = openTerminal([...COMMAND, "--resume"], place);
    await again.shows(/Resume which session\?.*Fix the failing test/s);
    again.press("Down", "Enter");
    await again.shows(/> Fix the failing test.*\+export const sum.*It adds now.*Resumed .*90 tokens in/s);
    again.press("C-x");
    await again.shows("incognito");
    const before = await json("sessions");
    again.submit("And in private");
    await again.shows("120 tokens in");
    again.submit("/diff");
    await again.shows(/> \/diff.*\+export const sum/s);
    again.submit("/undo");
    await again.shows(`Restored ${SUM}`);
    expect([read(SUM), await json("sessions")]).toEqual([expect.stringContaining("a - b"), before]);
    again.press("C-d");
    await again.exits(0);

    const third = openTerminal(COMMAND, place);
    await third.shows("0 tokens in");
    third.type("a draft");
    third.press("Up");
    await third.shows(`│ > ${TASK}`);
    third.press("Down");
    await third.shows("│ > a draft");
  });

  it("streams Markdown, queues messages, keeps both on Esc, and leaves no duplicates when it is resized", async () => {
    const stalled = {
      text: `# Thinking \u001b[2Jhard\n- about \`sum\`, ${"and more ".repeat(30)}`,
      edit: (chunks) => chunks.slice(0, 1),
      ending: "stall",
    };
    const answers = [stalled, calling("bash", { command: `touch ${"long-".repeat(20)}name` })];
    const { place, requests } = await setUp((_, count) => answers[count] ?? { text: `Answer ${count}.` });
    const { shows, press, submit, type, resize, screen } = openTerminal(COMMAND, { ...place, columns: 200 });

    /** A key after each step tells when the view has caught up. */
    async function expectEachOnce(texts: readonly string[]): Promise<void> {
      for (const [width, height] of [
        [50, 18],
        [200, 24],
      ]) {
        resize(width, height);
        type(`at ${width}`);
        await shows(`> at ${width}`);
        press("C-u");
        await vi.waitFor(() => {
          const all = screen("-J", "-S", "-");
          expect(
            [...texts, "╭─", "tokens in"].filter((text) => all.split(text).length !== 2),
            all,
          ).toEqual([]);
        }, 20_000);
      }
    }

    await shows("0 tokens in");
    submit(TASK);
    await shows(/^Thinking \\u001b\[2Jhard\n• about sum.*Writing .* Esc interrupts/ms);
    submit("one");
    await shows("queued: one");
    submit("two");
    await shows("queued: two");
    await expectEachOnce(["gromit-agent in", "Thinking", "about sum", "Esc interrupts", "queued: one"]);
    press("Escape");
    await shows(/• about sum.*Interrupted\..*│ > one\n│ {3}two/s);

    press("Enter");
    await shows("Allow this bash?");
    expect(requests[1].body).toMatch(/about `sum`.*one\\ntwo/);
    await expectEachOnce(["gromit-agent in", "about sum", "Allow this bash?", "No, and stop"]);
    press("Up", "Enter");
    await shows("Stopped, since you said no.");

    // Nothing that is a screen high can be narrowed in place.
    submit("!seq -f 'row %g is wide enough that it must wrap in a narrow terminal' 99");
    await shows(/row 99 is.*\n\n╭─/);
    press("C-o", "Home");
    await shows("row 1 is wide");
    await expectEachOnce(["gromit-agent in", "about sum", "row 99 is"]);
    expect(screen("-S", "-")).not.toContain("row 1 is wide");
  });

  it("completes, runs a command of the user's, sends in order, and changes the mode and the model", async () => {
    const { place, requests, write } = await setUp(
      (_, count) => ({ text: `Answer ${count}.` }),
      '[permission]\ndeny = ["read(notes/denied*)"]\n',
    );
    write({ "notes/open.md": "Mind the gap.\n", "notes/denied.md": "", "notes/.env": "" });
    const { shows, press, submit, type } = openTerminal(COMMAND, place);
    await shows("0 tokens in");
    submit("!echo started; until [ -e go ]; do sleep 0.05; done; echo 'Error: early'; seq 50; exit 3");
    await shows(/^ {2}started\n.*Running/ms);

    type("@notes/");
    expect(await shows("@notes/open.md")).not.toMatch(/denied|\.env/);
    press("Tab", "M-Enter");
    await shows(/> @notes\/open.md\n│\n/);
    submit("is first");
    await shows("queued: @notes/open.md is first");
    submit("/model other/second.gguf");
    await shows("queued: /model");
    submit("is second");
    press("BTab");
    await shows(/queued: is second.*accept_edits/s);
    write({ go: "" });
    await shows(/Answer 0.*The model is other\/second.gguf.*Answer 1/s);
    expect(requests.map(({ body }) => JSON.parse(body).model)).toEqual(["served.gguf", "second.gguf"]);
    expect(requests[0].body).toMatch(/Error: early.*open.md \\nis first.*Mind the gap/);

    submit("/mode nonsense");
    await shows('There is no mode "nonsense"');
    submit("/compact the gap");
    await shows("Compacted");
    expect(requests[2].body).toContain("the gap");
    submit("/clear");
    await shows(/^gromit-agent in.*accept_edits · 0 tokens in/s);
    submit("/skills");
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
