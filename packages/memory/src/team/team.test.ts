import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, SHOP, tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "../index.js";
import { openRules } from "../rules.js";

const FILE = ".gromit/memory.yaml";
const RETRY = "src/net/retry.js";
const TASK = "retries never stop";

async function open(root) {
  const warnings = [];
  const options = { home: tempFolder(), onWarning: ({ message }) => warnings.push(message) };
  const memory = await openMemory({ repo: root, ...options });
  async function appendShared() {
    const text = existsSync(join(root, FILE)) ? readFileSync(join(root, FILE), "utf8") : "";
    writeFiles(root, { [FILE]: text + (await memory.share()) });
  }
  return { memory, warnings, appendShared, rules: openRules({ ...options, home: tempFolder() }) };
}

it("gives a fresh clone the same rules, commands and accepted notes", async () => {
  const repo = createTestRepo({ ...SHOP, [FILE]: "rules:\n  - Write no TODO" });
  const { memory, appendShared } = await open(repo.root);
  await memory.doctrine.add({ summary: "Never retry a payment: it charges twice", scope: "src/net" });
  await memory.commands.set("test", "node --no-warnings --test");
  const note = await memory.remember("The vendor bans eager clients", { cite: `${RETRY}:5-9`, by: "claude" });
  const aside = await memory.remember("Invoices are mailed on Fridays");
  await memory.remember("Nobody has checked this");
  for (const { id } of [note, aside]) await memory.facts.accept(id);
  await appendShared();
  expect(await memory.share()).toBe("");
  repo.commit("Share");

  const root = join(tempFolder(), "clone");
  repo.git("clone", "--config", "core.autocrlf=true", repo.root, root);
  const mate = await open(root);
  expect((await mate.rules.rulesFor(join(root, RETRY))).doctrine).toEqual(await memory.doctrine.list());
  expect((await mate.memory.recall()).notes.map(({ id }) => id).sort()).toEqual([note.id, aside.id].sort());
  // Our agent may not open the folder, and still gets what was shared in it.
  const packet = renderPacket(
    await mate.memory.brief(TASK, { exclude: (path) => path.startsWith(".gromit") }),
  );
  for (const part of [
    "Write no TODO",
    "charges twice",
    `retry.test.js\` (declared in \`${FILE}\`)`,
    "5-9`, accepted",
  ])
    expect(packet).toContain(part);
  expect((await mate.memory.find("mailed on Fridays")).files.map(({ path }) => path)).not.toContain(FILE);

  writeFiles(root, { [RETRY]: SHOP[RETRY].replace("attempt = 0", "attempt = 1") });
  expect(renderPacket(await mate.memory.brief(TASK))).not.toContain("vendor");
  const [{ id: commandId }] = await mate.memory.commands.list();
  const [{ id: ruleId }] = await mate.memory.doctrine.list();
  const changes = [
    mate.memory.forget(note.id),
    mate.memory.commands.unset(commandId),
    mate.memory.doctrine.remove(ruleId),
  ];
  await Promise.all(changes.map((change) => expect(change).rejects.toThrow("which Gromit never writes")));
  await mate.memory.facts.reject(aside.id);
  expect((await mate.memory.recall("Fridays")).notes).toEqual([]);
  expect([await mate.memory.share(), mate.warnings]).toEqual(["", []]);
});

it("keeps every entry whole where both sides of a conflict are kept, and quotes no uncommitted file", async () => {
  const { root, git, commit, write } = createTestRepo({ ...SHOP, [FILE]: "rules: [Be kind]\n" });
  for (const folder of ["net", "ui"]) {
    git("switch", "--create", folder, "main");
    const { memory, appendShared } = await open(root);
    await memory.doctrine.add({ summary: `Mind ${folder}`, scope: "src" });
    await memory.commands.set("test", "./check", { cwd: `src/${folder}` });
    write({ "draft.md": "A confidential plan, in a long line\n" });
    await memory.facts.accept((await memory.remember(`About ${folder}`, { cite: [RETRY, "draft.md"] })).id);
    await appendShared();
    rmSync(join(root, "draft.md"));
    commit(folder);
  }
  expect(() => git("merge", "net")).toThrow();
  const conflicted = readFileSync(join(root, FILE), "utf8");
  expect(conflicted).not.toContain("confidential");
  write({ [FILE]: conflicted.replace(/^[<=>]{7}.*\n/gm, "") });

  const { memory, warnings } = await open(root);
  expect((await memory.doctrine.list()).map(({ scope }) => scope)).toEqual([[], ["src"], ["src"]]);
  expect([(await memory.commands.list()).length, (await memory.recall()).notes.length, warnings]).toEqual([
    2,
    2,
    [],
  ]);
});

it("lets the latest word win, whether it was said here or in the file", async () => {
  const { root, write } = createTestRepo(SHOP);
  const { memory, appendShared, warnings } = await open(root);
  const say = async () => [
    ...(await memory.doctrine.list()).map(({ summary }) => summary),
    ...(await memory.commands.list()).map(({ run }) => run),
  ];
  const { id } = await memory.doctrine.add({ summary: "First" });
  await memory.commands.set("test", "./first");
  await appendShared();

  const corrected = readFileSync(join(root, FILE), "utf8").replace("First", "Second");
  write({ [FILE]: `${corrected}---\ncommands: [{ kind: test, run: ./second }]\n` });
  expect([await say(), await memory.share()]).toEqual([["Second", "./second"], ""]);

  await memory.doctrine.edit(id, { summary: "Third" });
  await memory.commands.set("test", "./first");
  expect(await say()).toEqual(["Third", "./first"]);
  await appendShared();
  await memory.doctrine.remove(id);
  expect([await say(), await memory.share()]).toEqual([["Third", "./first"], ""]);
  expect(warnings).toEqual([expect.stringContaining("holds until it is removed there")]);
});

it("warns of a malformed file once, with the line, and offers no command that a manifest's wouldn't be", async () => {
  const { root } = createTestRepo({
    ...SHOP,
    [FILE]: `\ufeffrules:\r\n- Sign with token = "ghp_${"a1B2c3D4e5F6".repeat(3)}"\r\n- [\r\ncommands:\r\n- { kind: test, run: npm publish }\r\n`,
  });
  const { memory, warnings, rules } = await open(root);
  const packet = renderPacket(await memory.brief(TASK));
  expect(packet).toContain('Sign with token = "[REDACTED]"');
  expect(packet).not.toContain("publish");
  expect(await memory.commands.list()).toMatchObject([{ withheld: expect.stringContaining("publishes") }]);
  expect(warnings).toEqual([
    expect.stringMatching(/^.gromit.memory.yaml, line 3: /),
    expect.stringContaining("isn't offered"),
  ]);
  expect((await rules.audit(root)).problems).toMatchObject([{ path: FILE, fix: "Correct line 3." }]);
});

it("follows no link out of the repository", async () => {
  const { root } = createTestRepo(SHOP);
  const outside = tempFolder();
  writeFiles(outside, { "other.yaml": "rules: [Private]\n" });
  mkdirSync(join(root, ".gromit"));
  symlinkSync(join(outside, "other.yaml"), join(root, FILE));
  const { memory, warnings } = await open(root);
  expect(await memory.doctrine.list()).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining("links out of the repository")]);
});
