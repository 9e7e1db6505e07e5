// Each fixture was written by the release that first stored such data. Never change them: add others beside them.
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, GROMIT, run, SIGNATURE, startModelServer, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import files from "./fixtures/repository-1.json";

it("opens the whole of a workspace of format 1", async () => {
  const { root } = createTestRepo(files);
  const home = tempFolder();
  cpSync(join(import.meta.dirname, "fixtures/workspace-1"), home, { recursive: true });
  const server = await startModelServer(() => ({ text: "Still so." }));
  appendFileSync(join(home, "config.toml"), server.toml);
  async function gromit(line, ...more) {
    const { code, stdout, stderr } = await run(["node", GROMIT, ...line.split(" "), ...more, "--json"], {
      cwd: root,
      env: { GROMIT_HOME: home, GEMINI_API_KEY: "k" },
    });
    expect([code, stderr]).toEqual([0, ""]);
    return stdout;
  }
  const json = async (line) => JSON.parse(await gromit(line));
  await gromit("project attach . --name shop");

  const [rule] = (await json("doctrine list")).rules;
  expect(rule).toMatchObject({ summary: "A line is one priced item", scope: ["src"] });
  expect((await json("facts list --category inferred")).facts).toMatchObject([
    { content: "The loop has no exit", status: "accepted", source: "other/served.gguf" },
    { kind: "term", status: "overridden", overridden_by: rule.id },
  ]);
  expect((await json("facts list --status rejected")).facts).toMatchObject([
    { content: "It adds up prices" },
  ]);
  const packet = await json("brief retry");
  expect([packet.budget, JSON.stringify(packet)]).toEqual([
    4000,
    expect.stringMatching(/one priced item.*no exit/),
  ]);

  expect((await json("plan show cap")).candidates.c2).toMatchObject({
    status: "rejected",
    reason: "Too slow",
  });
  await gromit("plan apply cap");
  expect(readFileSync(join(root, "src/retry.js"), "utf8")).toContain("  return call();\n");

  expect((await json("agent router")).scores).toMatchObject([{ arm: "google/scripted", tasks: 1 }]);
  await gromit("agent --provider google --model scripted --resume", "And now?");
  expect(server.requests[0].body).toMatch(
    new RegExp(`never stop.*${SIGNATURE}.*Created notes.txt.*loops for ever.*And now`),
  );
});

it("opens the notes, commands and team file of a later workspace of format 1", async () => {
  const team = readFileSync(join(import.meta.dirname, "fixtures/team-file-1.yaml"), "utf8");
  const { root } = createTestRepo({ ...files, ".gromit/memory.yaml": team });
  const home = tempFolder();
  cpSync(join(import.meta.dirname, "fixtures/workspace-1-notes"), home, { recursive: true });
  async function gromit(line) {
    const { code, stdout, stderr } = await run(["node", GROMIT, ...line.split(" ")], {
      cwd: root,
      env: { GROMIT_HOME: home },
    });
    expect([code, stderr]).toEqual([0, ""]);
    return stdout;
  }
  await gromit("project attach . --name shop");

  const { notes } = JSON.parse(await gromit("recall --json"));
  expect(notes.map(({ content, status, author }) => `${content}, ${status}, ${author}`).sort()).toEqual([
    "A teammate wrote this, accepted, codex",
    "It once stopped after a while, stale, cli",
    "Releases are cut on Mondays, current, cli",
    "The gateway counts a timeout as a charge, accepted, claude",
  ]);
  expect(await gromit("facts list --status rejected")).toContain("Nothing calls this");
  expect(await gromit("command list")).toMatch(
    /lint +\.\/lint\.sh +from .*test +\.\/check\.sh +for src.*hidden +npm test/s,
  );
  expect(await gromit("brief retry")).toMatch(
    /Count in cents.*timeout as a charge.*passed for the agent at/s,
  );
  expect(await gromit("share")).toMatch(/^--- (?!.*teammate).*check\.sh.*hide.*timeout as a charge/s);
});
