import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const [RETRY, THEME] = ["src/net/retry.js", "src/ui/theme.js"];
const bash = (command) => ["bash", { command }];
const edit = (path, old, replacement) => [
  ["read", { path }],
  ["edit", { path, old, new: replacement }],
];
/** These tests are of files, so they spare themselves the proof. */
const UNPROVED = { permission: { mode: "bypass", deny: ["bash(npm test*)"] } };

function describeTree(root) {
  const paths = readdirSync(root, { recursive: true }).filter((path) => !/^\.git(?:\/|$)/.test(path));
  return paths.sort().map((path) => {
    const [file, stats] = [join(root, path), lstatSync(join(root, path))];
    const content = stats.isFile() ? readFileSync(file, "hex") : stats.isSymbolicLink() && readlinkSync(file);
    return [path, stats.mode, content];
  });
}

it("puts back every byte and mode after a restart, the user's uncommitted work included", async () => {
  const command = [
    "git checkout -q -- src/ui; rm draft.bin; chmod +x package.json; mkdir -p made/deep; echo 1 > made/deep/a.txt",
    "mv src/net/backoff.js moved.js; ln -s moved.js link; rm -r docs; echo file > docs; git rm -qf logo.bin",
  ].join("; ");
  const shop = await setUp([[...edit(RETRY, "succeeds", "works"), bash(command)]], {
    isSaved: true,
    ...UNPROVED,
  });
  writeFileSync(join(shop.root, "logo.bin"), Buffer.from([0, 255, 13, 10, 200]));
  shop.commit("Add a logo", {});
  shop.write({ [THEME]: `${SHOP[THEME]}// Mine\r\n`, [RETRY]: `// Mine too\n${SHOP[RETRY]}` });
  writeFileSync(join(shop.root, "draft.bin"), Buffer.from([0, 254, 1]));
  const before = describeTree(shop.root);

  await shop.agent.send("zzz");
  expect(shop.read(THEME)).toBe(SHOP[THEME]);
  const diff = await shop.agent.diff();
  expect(diff).toMatch(
    /draft.bin is not shown.*old mode 100644\nnew mode 100755.*\+\/\*\* Calls again until it works.*-\/\/ Mine\r/s,
  );
  expect(diff).not.toContain("+// Mine too");

  const again = await shop.open({ resume: JSON.parse(JSON.stringify(shop.agent.session)) });
  expect(await again.undo()).toMatchObject({ prompt: "zzz", kept: [] });
  expect(describeTree(shop.root)).toEqual(before);
  expect([await again.diff(), await again.undo()]).toEqual(["", undefined]);
  expect(again.session.messages.at(-1).text).toMatch(/^I undid your changes to .*retry.js/);
});

it("undoes one prompt at a time, past a question, and keeps a file that the user has edited since", async () => {
  const script = [
    edit(THEME, "teal", "red"),
    "Done.",
    [...edit(THEME, "red", "blue"), ...edit(RETRY, "succeeds", "works")],
  ];
  const shop = await setUp(script, UNPROVED);
  for (const prompt of ["one", "two", "Why?"]) await shop.agent.send(prompt);
  const edited = `${shop.read(RETRY)}// Mine\n`;
  shop.write({ [RETRY]: edited });

  expect(await shop.agent.undo()).toEqual({
    prompt: "two",
    restored: [THEME],
    kept: [{ path: RETRY, reason: "it has been changed since" }],
  });
  expect([shop.read(RETRY), shop.read(THEME)]).toEqual([edited, expect.stringContaining("red")]);
  expect((await shop.agent.undo()).restored).toEqual([THEME]);
  expect([shop.read(THEME), await shop.agent.diff()]).toEqual([
    SHOP[THEME],
    expect.stringMatching(/^diff --git a\/src\/net\/retry/),
  ]);
});

it("keeps a file that the user edited between two of the agent's edits", async () => {
  const shop = await setUp(({ messages }) => {
    if (messages.length === 1) return edit(THEME, "teal", "red");
    if (messages.length > 4) return "Done.";
    shop.write({ [THEME]: `// Mine\n${shop.read(THEME)}` });
    return edit(THEME, "red", "blue");
  }, UNPROVED);
  await shop.agent.send("zzz");
  expect(await shop.agent.diff()).not.toContain("+// Mine");
  expect([(await shop.agent.undo()).restored, shop.read(THEME)]).toEqual([
    [],
    expect.stringMatching(/Mine.*blue/s),
  ]);
});

it("never removes a file that a command only brought out from among the ignored", async () => {
  const files = { ".gitignore": "*.local\n" };
  const shop = await setUp([[bash("mv a.local shown.txt; echo 2 >> b.local; echo 'src/' > .gitignore")]], {
    files,
    ...UNPROVED,
  });
  shop.write({ "a.local": "only copy", "b.local": "1\n", "c.local": "untouched", "src/draft.js": "1" });
  await sleep(50);
  await shop.agent.send("zzz");

  const { restored, kept } = await shop.agent.undo();
  expect([restored, kept.map(({ path }) => path)]).toEqual([[".gitignore"], ["b.local", "shown.txt"]]);
  expect(["shown.txt", "c.local", "src/draft.js"].map(shop.read)).toEqual(["only copy", "untouched", "1"]);
});

it("doesn't write through a link that has taken a folder's place", async () => {
  const outside = tempFolder();
  const shop = await setUp([[bash("rm docs/plan.md")]], UNPROVED);
  await shop.agent.send("zzz");
  await shop.agent.runCommand(`rmdir docs; ln -s ${outside} docs`);
  expect([(await shop.agent.undo()).kept.length, readdirSync(outside)]).toEqual([1, []]);
});

it("copies only what changed, shows no secret, and saves nothing in incognito", async () => {
  const script = [[bash("echo 1 >> key.js")], "Done.", [bash("echo 2 >> key.js")]];
  const shop = await setUp(script, { isSaved: true, ...UNPROVED });
  shop.write({ "key.js": "// hunter2\n", "untouched.txt": "uncommitted" });
  const folder = join(shop.memory.cell.dir, "checkpoints");
  expect(existsSync(folder)).toBe(false);
  await shop.agent.send("one");
  shop.agent.goIncognito();
  await shop.agent.send("two");

  expect(readdirSync(join(folder, shop.agent.session.copies))).toHaveLength(2);
  expect(await shop.agent.diff()).toMatch(/ \/\/ \[REDACTED]\n\+1\n\+2\n$/);
  await shop.agent.undo();
  expect(shop.read("key.js")).toBe("// hunter2\n1\n");
});

it.each(["git mv src lib", "mv src lib && ln -s lib src"])("takes back %s", async (command) => {
  const shop = await setUp([[bash(command)]], UNPROVED);
  const before = describeTree(shop.root);
  await sleep(50);
  await shop.agent.send("zzz");
  expect([(await shop.agent.undo()).kept, describeTree(shop.root)]).toEqual([[], before]);
});

it("loses none of the user's work that a command moved", async () => {
  const command = "mv draft.local post.md && sed -i s/draft/final/ post.md && mv a.txt b.txt";
  const shop = await setUp([[bash(command)]], {
    files: { ".gitignore": "*.local\n" },
    isSaved: true,
    ...UNPROVED,
  });
  shop.write({ "draft.local": "A draft", "a.txt": "Mine" });
  await shop.agent.send("zzz");
  shop.write({ "a.txt": "Another" });
  const { backup } = await shop.agent.undo();
  expect([readFileSync(join(backup, "post.md"), "utf8"), shop.read("a.txt"), shop.read("b.txt")]).toEqual([
    "A final",
    "Another",
    "Mine",
  ]);
});

it("undoes an edit that a hook formatted, and tries a kept file again before it goes further back", async () => {
  const hooks = [{ name: "format", event: "post_tool_use", tool_pattern: "edit", exec: `echo >> ${THEME}` }];
  const shop = await setUp([edit(THEME, "teal", "red"), "Done.", edit(THEME, "red", "blue")], {
    hooks,
    ...UNPROVED,
  });
  await shop.agent.send("one");
  const first = shop.read(THEME);
  await shop.agent.send("two");
  const second = shop.read(THEME);
  shop.write({ [THEME]: "Mine" });
  expect((await shop.agent.undo()).restored).toEqual([]);
  shop.write({ [THEME]: second });
  expect([(await shop.agent.undo()).prompt, shop.read(THEME)]).toEqual(["two", first]);
});
