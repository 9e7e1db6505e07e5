import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { expect, it } from "vitest";
import { changeBetween, formatDiff, readPatch } from "./internal.js";

/** Lines that repeat, and lines that look like parts of a diff. */
const COMMON = ["", "}", "  return;", "-- note", "++ i", "- item", "@@ at", "```", "Assumption: x", "\\ x"];
const line = fc.oneof(
  fc.constantFrom(...COMMON),
  fc.nat(400).map((n) => `${" ".repeat(n % 3)}call(${n});`),
);
const step = fc.record({ old: line, new: line, does: fc.nat(19) });

const versions = fc
  .record({
    steps: fc.array(step, { minLength: 4, maxLength: 50, size: "max" }),
    unended: fc.nat(5),
    crlf: fc.boolean(),
  })
  .map(({ steps, unended, crlf }) => {
    const textOf = (lines) => `${lines.join("\n")}\n`.replace(unended === 0 ? /\n*$/ : /$^/, "");
    const after = steps.flatMap((each) => [[], [each.new], [each.old, each.new]][each.does] ?? [each.old]);
    return { before: textOf(steps.map(({ old }) => old)), after: textOf(after), crlf };
  })
  .filter(({ before, after }) => before !== after && before.includes("\n") && after !== "");

const HEADER = /^@@ -(\d+),(\d+) \+(\d+),(\d+) @@$/gm;
const recount = (change) => (diff, n) =>
  diff.replace(HEADER, (_, ...parts) => change(parts.slice(0, 4).map(Number), n));
const header = (a, b, c, d) => `@@ -${a},${Math.max(0, b)} +${c},${Math.max(0, d)} @@`;

/** None of these loses anything, so the diff still means what it did. */
const SLOPPY = {
  moved: recount(([a, b, c, d], n) => header(a + n, b, c + n, d)),
  overcounted: recount(([a, b, c, d], n) => header(a, b + (n % 4), c, d + (n % 3))),
  undercounted: recount(([a, b, c, d], n) => header(a, b - (n % 4), c, d - (n % 3))),
  uncounted: recount(() => "@@ ... @@"),
  trimmed: (diff) => diff.replace(/^ $/gm, ""),
  headless: (diff) => diff.slice(diff.indexOf("\n@@") + 1),
};
const WRAPPED = [
  (diff) => diff,
  (diff) => `Here it is:\n\`\`\`diff\n${diff}\`\`\`\nThat should do.`,
  (diff) => `${diff}Assumption: it is fine\n`,
  (diff) => diff.replaceAll("\n", "\r\n"),
];

/** These lose something. A cut between two hunks is left out: what remains is a true diff. */
const BROKEN = {
  cut(diff, n) {
    const lines = diff.split("\n").slice(0, -1);
    const at = 3 + (n % (lines.length - 3));
    return /^(?:@@|\\)/.test(lines[at]) ? diff : `${lines.slice(0, at).join("\n")}\n`;
  },
  invented: (diff, n) =>
    diff.replace(/^[ -](?!-- f$).*$/gm, (found, at) => (at % 7 === n % 7 ? `${found}?` : found)),
};

async function outcome({ before, after, crlf }, damage) {
  const ended = (text) => (crlf ? text.replaceAll("\n", "\r\n") : text);
  const diff = createTwoFilesPatch("f", "f", before, after, undefined, undefined, { context: 3 }).replace(
    /^(?:Index|===).*\n/gm,
    "",
  );
  const patch = await readPatch(damage(diff), { path: "f", read: async () => ended(before) }).catch(
    (error) => {
      if (error.code !== "PATCH_INVALID") throw error;
    },
  );
  if (patch) expect(patch.changes.map((change) => change.after)).toEqual([ended(after)]);
  return patch ? 1 : 0;
}

it("applies most sloppy diffs, and misapplies none", async () => {
  const damages = fc.subarray(Object.keys(SLOPPY), { minLength: 1, maxLength: 3 });
  let applied = 0;
  await fc.assert(
    fc.asyncProperty(versions, damages, fc.nat(40), fc.nat(3), async (files, names, n, wrap) => {
      applied += await outcome(files, (diff) =>
        WRAPPED[wrap](names.reduce((text, name) => SLOPPY[name](text, n), diff)),
      );
    }),
    { seed: 7, numRuns: 4000 },
  );
  expect(applied).toBeGreaterThan(3700);
});

it.each(Object.keys(BROKEN))("misapplies no diff that is %s", async (name) => {
  let applied = 0;
  await fc.assert(
    fc.asyncProperty(versions, fc.nat(), async (files, n) => {
      applied += await outcome(files, (diff) => BROKEN[name](diff, n));
    }),
    { seed: 7, numRuns: 2000 },
  );
  expect(applied).toBeLessThan(1000);
});

it("reads back every diff that it writes", async () => {
  await fc.assert(
    fc.asyncProperty(versions, async ({ before, after }) => {
      const diff = formatDiff(changeBetween({ path: "f", before, after }));
      expect((await readPatch(diff, { read: async () => before })).changes[0].after).toBe(after);
    }),
    { seed: 7, numRuns: 1000 },
  );
});
