import { existsSync } from "node:fs";
import { join } from "node:path";
import { HAS_TMUX, openTerminal } from "@gromit/testing";
import { describe, expect, it, vi } from "vitest";
import { AGENT, calling, setUp } from "../testing.js";

const COMMAND = [...AGENT, "--provider", "other"];

/** A model that asks twice to remove a file, once the test lets it. */
async function setUpRemoval() {
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const shop = await setUp(async (_, count) => {
    await released;
    return count < 2 ? calling("bash", { command: "rm -f notes.txt" }) : { text: "It is over." };
  });
  shop.write({ "notes.txt": "Keep me.\n" });
  return { ...shop, release, hasNotes: () => existsSync(join(shop.root, "notes.txt")) };
}

describe.runIf(HAS_TMUX)("in a terminal", () => {
  it("takes a long paste whole, and no text for an answer about permission", async () => {
    const { place, requests, release, hasNotes } = await setUpRemoval();
    const { shows, press, type, submit, paste, exits } = openTerminal(COMMAND, place);
    const lines = Array.from({ length: 600 }, (_, index) => `  line ${index} é `.padEnd(64, "x"));
    await shows("0 tokens in");
    paste(`${lines.join("\n")}\n`);
    press("Enter");
    await shows("Esc interrupts");
    type("half a ");
    await shows("> half a");
    release();
    await shows("Allow this bash?");
    expect(requests[0].body).toContain(JSON.stringify(lines.join("\n")).slice(1, -1));

    press("Enter", "C-u", "w", "a", "i", "t", "Enter", "C-u", "y", "Enter", "C-u");
    paste("y\n\u001b[B\n");
    press("Enter", "C-z", "Down");
    submit("one moment");
    await shows("> one moment");
    type("!");
    await shows(/Allow this bash\?.*> one moment!/s);
    expect([hasNotes(), requests.length]).toEqual([true, 1]);

    // A new line doesn't answer, and a reason leaves the draft alone.
    press("Down", "C-j", "BSpace", "Down", "Down", "Down", "Enter");
    await shows("Why not?");
    submit("it is needed");
    await shows(/Allow this bash\?.*> one moment!/s);
    expect([hasNotes(), requests[1].body]).toEqual([true, expect.stringContaining("it is needed")]);

    press("Down", "Enter");
    await shows(/proof: npm test.*Allow this bash\?.*> one moment!/s);
    expect(hasNotes()).toBe(false);
    // Ctrl-C stops the work, then clears the line, and then quits.
    press("C-c");
    await shows(/Interrupted.*> one moment!\s+╰─ default/s);
    press("C-c", "C-c");
    await exits(130);
  });

  it("takes no text for an answer when it is run once", async () => {
    const { place, requests, release, hasNotes } = await setUpRemoval();
    const { shows, press, submit, paste, exits } = openTerminal([...COMMAND, "Tidy up"], place);
    await vi.waitFor(() => expect(requests).toHaveLength(1), 20_000);
    submit("y");
    release();
    await shows("Allow this bash?");
    paste("yes\n");
    press("y", "Enter", "Up");
    await shows("[No]");
    expect([hasNotes(), requests.length]).toEqual([true, 1]);
    press("Up", "Enter");
    await shows("Why not?");
    submit("it is needed");
    await shows(/No: it is needed.*Allow this bash\?/s);
    expect([hasNotes(), requests[1].body]).toEqual([true, expect.stringContaining("it is needed")]);
    press("C-c");
    await exits(130);
  });

  it("doesn't trust a project's settings on a y that was typed before the question", async () => {
    const { place, write } = await setUp();
    write({ ".gromit/config.toml": '[permission]\nmode = "bypass"\n' });
    const { shows, submit, exits } = openTerminal([...AGENT, "trust"], place);
    submit("y");
    await shows("Trust it?");
    submit("why?");
    await shows("Type y or n");
    submit("y");
    await shows("It is trusted");
    await exits(0);
  });
});
