import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const NO_PROOF = { permission: { mode: "accept_edits" } };
const REFUSAL = /You haven't seen all of/;
const read = (path, more = {}) => ["read", { path, ...more }];
const write = (path) => ["write", { path, content: "new\n" }];
const numberLines = (count, text) => Array.from({ length: count }, (_, at) => `${text} ${at}\n`).join("");

it("overwrites no file of which any text didn't reach the model", async () => {
  const files = {
    "long-line.txt": `a\n${"b".repeat(2001)}\n`,
    "many-lines.txt": numberLines(1001, "a"),
    "cut-result.txt": numberLines(900, "a".repeat(60)),
    "secret.txt": "key=hunter2\n",
    "part.txt": "a\nb\n",
  };
  const paths = Object.keys(files);
  const reads = paths.map((path) => read(path, path === "part.txt" ? { offset: 2 } : {}));
  const shop = await setUp([reads, paths.map(write)], { files, ...NO_PROOF });
  await shop.agent.send("zzz");
  expect(shop.results().slice(paths.length)).toEqual(paths.map(() => expect.stringMatching(REFUSAL)));
  expect(paths.map(shop.read)).toEqual(Object.values(files));
});

it("overwrites a file that was read in parts, or that the model made, and edits one that was not", async () => {
  const long = "b".repeat(2001);
  const turns = [
    [read("parts.txt"), read("parts.txt", { offset: 1001 }), read("long.txt"), write("made.txt")],
    [["edit", { path: "long.txt", old: "a", new: "A" }], write("long.txt")],
    [["edit", { path: "parts.txt", old: "a 1000", new: "A" }], write("parts.txt")],
    [["write", { path: "made.txt", content: "newer\n" }]],
  ];
  const files = { "parts.txt": numberLines(1001, "a"), "long.txt": `a\n${long}\n` };
  const shop = await setUp(turns, { files, ...NO_PROOF });
  await shop.agent.send("zzz");
  expect(["parts.txt", "long.txt", "made.txt"].map(shop.read)).toEqual(["new\n", `A\n${long}\n`, "newer\n"]);
});

it("overwrites a file that a packet showed whole, but not one that it showed a part of", async () => {
  const functions = Array.from(
    { length: 200 },
    (_, at) => `export function step${at}() {\n  return ${at};\n}\n`,
  );
  const files = {
    "large.js": `export function frobnicate() {}\n${functions.join("")}`,
    "small.js": "export function frobnicate() {}\n\nexport const more = 1;\n",
  };
  const shop = await setUp([[write("large.js"), write("small.js")]], { files, ...NO_PROOF });
  await shop.agent.send("Change `frobnicate`");
  expect(shop.results()).toEqual([expect.stringMatching(REFUSAL), expect.stringMatching(/^Edited small.js/)]);
});

it("remembers in a resumed session what was seen whole", async () => {
  const files = { "whole.txt": "a\n", "part.txt": "a\nb\n" };
  const first = await setUp([[read("whole.txt"), read("part.txt", { limit: 1 })]], { files, ...NO_PROOF });
  await first.agent.send("zzz");
  const resume = first.agent.session;
  const second = await setUp([[write("whole.txt"), write("part.txt")]], { files, resume, ...NO_PROOF });
  await second.agent.send("zzz");
  expect(["whole.txt", "part.txt"].map(second.read)).toEqual(["new\n", "a\nb\n"]);
});

it("overwrites no file whose text was compacted away", async () => {
  const turns = [[read("f.txt")], ...Array(6).fill([read("filler.txt")]), [write("f.txt")]];
  const files = { "f.txt": "a\n", "filler.txt": numberLines(200, "some words") };
  const script = ({ tools }) => (tools ? (turns.shift() ?? "Done.") : "A summary.");
  const shop = await setUp(script, { files, contextSize: 6000, ...NO_PROOF });
  await shop.agent.send("zzz");
  expect([shop.results().at(-1), shop.read("f.txt")]).toEqual([expect.stringMatching(REFUSAL), "a\n"]);
});
