import fc from "fast-check";
import { expect, it } from "vitest";
import * as plan from "../internal.js";
import { planFile } from "../testing.js";

const define = (header, ...body) =>
  `function ${header} {\n${body.map((line) => `  ${line}\n`).join("")}}\n\n`;
const BODY = ["lock();", "check();", "trace();", "wait();", "flush();", "unlock();"];
const OPEN = define("open()", ...BODY);
const CLOSE = define("close()", ...BODY);
const TAIL = define("reset()", "clear();");
/** Replaces the last line that has this text. */
function replaceLast(text, old, added) {
  const at = text.lastIndexOf(old);
  return text.slice(0, at) + added + text.slice(at + old.length);
}
const sync = (text) => replaceLast(text, "flush", "sync");
const crlf = (text) => text.replaceAll("\n", "\r\n");

/** What a patch from `before` to `after` makes of the file once it is `edited`, or "stale". */
async function patchEdited(before, after, edited, path) {
  const file = await planFile(before, after, path);
  file.text = edited;
  const task = await plan.refreshPatches(file.task, {}, file.host);
  if (plan.listSubtree(task).at(-1).status === "stale") return "stale";
  return (await plan.changesToApply(task, {}, file.host))[0].after;
}

const branch = (name) => [`if (${name}) {`, ...BODY.map((line) => `  ${line}`), "}"];
const section = (name) => `[${name}]\nflush = 1\nlevel = 2\n\n`;

it.each([
  ["its function is deleted, and another has the same body", OPEN + CLOSE + TAIL, OPEN + TAIL],
  [
    "its line is edited, and another function has the same body",
    OPEN + CLOSE,
    OPEN + CLOSE.replace("flush", "x"),
  ],
  ["its function is copied, and then edited", CLOSE + TAIL, CLOSE.replace("flush", "x") + OPEN + TAIL],
  [
    "its function gets an overload, and is then edited",
    CLOSE,
    CLOSE.replace("flush", "x") + define("close(now)", ...BODY),
  ],
  [
    "a function with the same line takes its place",
    define("close()", "flush();"),
    define("open()", "flush();"),
  ],
  [
    "its branch is deleted, and another has the same body",
    define("close()", ...branch("a"), ...branch("b")),
    define("close()", ...branch("a")),
  ],
  [
    "its copy of a flat list is deleted",
    `a\n${BODY.join("\n")}\nb\n${BODY.join("\n")}\nc\n`,
    `a\n${BODY.join("\n")}\nc\n`,
  ],
  ["another section takes the place of its own", section("close"), section("open"), "f.toml"],
])("stales a hunk when %s", async (_, before, edited, path?) => {
  expect(await patchEdited(before, sync(before), edited, path)).toBe("stale");
});

it.each([
  ["the function with the same body is deleted", OPEN + CLOSE + TAIL, CLOSE + TAIL],
  ["its neighbours are edited", OPEN + CLOSE, OPEN + CLOSE.replace("wait", "x").replace("unlock", "y")],
  ["its function gains a parameter", OPEN + CLOSE, OPEN + define("close(now)", ...BODY)],
  ["its function is renamed, and its context is whole", CLOSE + TAIL, define("shut()", ...BODY) + TAIL],
  [
    "the condition around it is edited",
    OPEN + define("close()", ...branch("a")),
    OPEN + define("close()", ...branch("b")),
  ],
])("moves a hunk when %s", async (_, before, edited) => {
  expect(await patchEdited(before, sync(before), edited)).toBe(sync(edited));
});

it.each([
  ["#open()", "#close()"],
  ["*open()", "*close()"],
  ["done()", "end()"],
  ["done = () =>", "end = () =>"],
])("tells %s from %s, though they start like comments or keywords", async (first, second) => {
  const method = (header) => `${header} {\n${BODY.map((line) => `  ${line}\n`).join("")}}\n\n`;
  const [open, close, other] = [method(first), method(second), define("other()", "run();")];
  const before = open + TAIL + close;
  expect(await patchEdited(before, sync(before), TAIL + open, "f.js")).toBe("stale");
  const grown = open + TAIL + other + close;
  expect(await patchEdited(before, sync(before), grown, "f.js")).toBe(sync(grown));
});

it("follows its function past another with the same body", async () => {
  expect(await patchEdited(OPEN + CLOSE, OPEN + sync(CLOSE), CLOSE + OPEN)).toBe(sync(CLOSE) + OPEN);
});

it.each([
  ["changes a line", OPEN + CLOSE, OPEN + sync(CLOSE)],
  ["adds lines", OPEN, OPEN + TAIL],
  ["adds to a last line that has no end", "a\nb", "a\nb\nc"],
  ["changes one of many equal lines", "x\n".repeat(200), `${"x\n".repeat(100)}y\n${"x\n".repeat(99)}`],
])("takes a file's new line ends in a patch that %s", async (_, before, after) => {
  expect(await patchEdited(before, after, crlf(before))).toBe(crlf(after));
  expect(await patchEdited(crlf(before), crlf(after), before)).toBe(after);
});

it("takes new line ends together with other edits, and still deletes a file that has them", async () => {
  expect(await patchEdited(CLOSE, sync(CLOSE), crlf(TAIL + CLOSE))).toBe(crlf(TAIL + sync(CLOSE)));
  expect(await patchEdited(CLOSE, undefined, crlf(CLOSE))).toBeUndefined();
});

it("binds the deletion of a long file of equal lines without comparing it with each of them", async () => {
  const text = "0\n".repeat(40_000);
  expect(await patchEdited(text, undefined, text)).toBeUndefined();
});

const indent = (lines) => lines.map((line) => `  ${line}`);
const STYLES = {
  braces: (name, body) => [`function ${name}() {`, ...indent(body), "}", ""],
  ownLineBraces: (name, body) => [`void ${name}()`, "{", ...indent(body), "}"],
  longSignature: (name, body) => [`fn ${name}(`, "  a: u8,", ") {", ...indent(body), "}"],
  indents: (name, body) => [`def ${name}():`, ...indent(body), ""],
  flat: (name, body) => [`${name}:`, ...body],
  namedLast: (name, body) => ["{", ...indent([...body, `name: ${name}`]), "},"],
};

/** Each changes a list of definitions, which are told apart by their names. */
const EDITS = {
  remove: (all, at) => all.toSpliced(at, 1),
  copy: (all, at, to, name) => all.toSpliced(to, 0, { name, body: all[at].body }),
  move: (all, at, to) => all.toSpliced(at, 1).toSpliced(to, 0, all[at]),
  rewrite: (all, at, line, name) =>
    all.with(at, { ...all[at], body: all[at].body.map((old, nth) => (nth === line ? `${name}();` : old)) }),
};

it.each(Object.keys(STYLES))("patches the same line or none, among repeated bodies: %s", async (style) => {
  const render = (all) =>
    all.flatMap(({ name, body }) => STYLES[style](name, body).map((line) => `${line}\n`)).join("");
  const body = fc.array(fc.constantFrom(...BODY), { minLength: 1, maxLength: 9 });
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(4), fc.nat(4));
  const cases = fc.record({
    bodies: fc.tuple(body, body),
    count: fc.integer({ min: 2, max: 5 }),
    target: fc.nat(4),
    line: fc.nat(8),
    edits: fc.array(edit, { minLength: 1, maxLength: 3 }),
  });
  const seen = { moved: 0, gone: 0 };

  await fc.assert(
    fc.asyncProperty(cases, async ({ bodies, count, target, line, edits }) => {
      const before = Array.from({ length: count }, (_, at) => ({
        name: `f${at}`,
        body: bodies[Number(at > 2)],
      }));
      const chosen = before[target % Math.min(count, 3)];
      const at = line % chosen.body.length;
      const patch = (all) =>
        all.map((each) =>
          each.name === chosen.name ? { ...each, body: each.body.with(at, "patched();") } : each,
        );
      const edited = edits.reduce(
        (all, [name, which, where], nth) =>
          all.length > 0 ? EDITS[name](all, which % all.length, where, `new${nth}`) : all,
        before,
      );

      const result = await patchEdited(render(before), render(patch(before)), render(edited));
      const isThere = edited.find(({ name }) => name === chosen.name)?.body[at] === chosen.body[at];
      expect(isThere ? ["stale", render(patch(edited))] : ["stale"]).toContain(result);
      if (!isThere) seen.gone++;
      if (result !== "stale") seen.moved++;
    }),
    { seed: 7, numRuns: 150 },
  );
  expect(seen.gone).toBeGreaterThan(15);
  expect(seen.moved).toBeGreaterThan(style === "flat" || style === "namedLast" ? 30 : 90);
});
