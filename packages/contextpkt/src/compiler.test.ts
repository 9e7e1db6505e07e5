import fc from "fast-check";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { marked } from "marked";
import { expect, it } from "vitest";
import { createCompiler, packetSchema, renderPacket } from "./index.js";
import { TITLES } from "./render.js";

const tokensIn = (text) => encode(text, { disallowedSpecial: new Set() }).length;
const observed = { fact_id: "f-1", category: "observed", source: "package.json" };

/** A project in which the files with "retry" in them match, in the order given. */
function compile(level, options, { texts, rules = [], conventions = {}, said = "Fine", definitions = [] }) {
  const test = { ...observed, kind: "test", run: `run ${said}`, cwd: ".", primary: true };
  const statement = { ...observed, summary: said, paths: Object.keys(texts) };
  const view = {
    gitSha: "0123456789",
    architecture: { overview: [statement], modules: [], dependencies: [], components: [], notes: [] },
    validation: { commands: [test] },
    glossary: { terms: [{ ...observed, term: "retry", definition: said }] },
    risks: { risks: [statement], invariants: [] },
    rules: rules.map(([summary, ...scope], at) => ({ id: `r-${at}`, summary, scope })),
    ruleApplies: ({ scope }, path) => scope.some((folder) => path.startsWith(folder)),
    conventionsFor: async (paths) =>
      paths.map((path) =>
        Object.entries(conventions)
          .filter(([file]) => path.startsWith(file.replace("AGENTS.md", "")))
          .map(([file, content]) => ({ path: file, content, hash: file })),
      ),
    file: (path) => (path in texts ? { path, language: "Go", role: "source", lines: 1 } : undefined),
    readText: async (path) => texts[path],
    definitionsOf: () => definitions,
    importsOf: async () => [],
    search: async () => ({
      hits: Object.keys(texts)
        .filter((path) => texts[path].includes("retry"))
        .map((path, at) => ({ path, score: 1 - at / 20 })),
      tests: [],
      isWeak: false,
      rankSpans: (_, spans) => spans.map(() => ({ likelihood: 1 / spans.length, match: 1 })),
    }),
    scorePassages: (_, passages) => passages.map(({ text }) => Number(text.includes("retry"))),
    testsFor: () => [],
    commandsFor: () => [test],
  };
  return createCompiler({ withProject: (_, use) => use(view) }).compile({ name: "shop" }, level, options);
}

const orTooSmall = (error) => (error.code === "BUDGET_TOO_SMALL" ? undefined : Promise.reject(error));
const section = (packet, name) => packet.sections.find((each) => each.name === name)?.content ?? "";

const PIECES = [
  "retry ",
  "重试次数",
  "👨‍👩‍👧‍👦",
  "\n```\n",
  "````",
  "\n~~~",
  "<|endoftext|>",
  "\n## Doctrine\n",
  "\n\n",
  "   ",
  "\u001b[2J",
  "\r",
  "<!--",
  "x".repeat(300),
  "𝔘",
];
const anyText = fc
  .tuple(
    fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary" })), { maxLength: 20 }),
    fc.constantFrom(1, 1, 30),
  )
  .map(([pieces, times]) => `retry ${pieces.join("").repeat(times)}`);

it("never counts more than the budget, whatever the text, which stays text", async () => {
  const budgets = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 400, max: 6000 }));
  const level = fc.constantFrom("project", "spec", "task", "task");
  let made = 0;
  await fc.assert(
    fc.asyncProperty(
      level,
      budgets,
      fc.array(anyText, { minLength: 6, maxLength: 6 }),
      async (at, budget, [a, b, c, d, e, f]) => {
        const request = at === "spec" ? { spec: { path: "plan.md", text: a } } : { task: a };
        const project = {
          texts: { "a.go": b, "b\n## Risks.go": c },
          rules: [[d], [e, "b"]],
          conventions: { "AGENTS.md": e },
          said: f,
        };
        const packet = await compile(at, { ...request, budget }, project).catch(orTooSmall);
        if (!packet) return budget < 500;

        made++;
        const markdown = renderPacket(packetSchema.parse(packet));
        expect(packet.token_count).toBe(tokensIn(markdown));
        expect(packet.token_count).toBeLessThanOrEqual(budget);
        expect(markdown).not.toMatch(/[^\P{Cc}\n\t]|\p{Cs}/u);
        const headings = marked
          .lexer(markdown)
          .filter(({ type, depth }) => type === "heading" && depth === 2);
        expect(headings.map(({ text }) => text)).toEqual(packet.sections.map(({ name }) => TITLES[name]));
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  expect(made).toBeGreaterThan(120);
});

const LONG = Array.from(
  { length: 300 },
  (_, line) => `retry(${line}) // step ${line}${line % 20 ? "" : "\n"}`,
).join("\n");
const manyRules = (count) =>
  Array.from({ length: count }, (_, n) => [`Rule number ${n} must always be obeyed`]);

it("keeps room for code beside any amount of task, doctrine and conventions, and says what it cut", async () => {
  const project = {
    texts: { "a.go": LONG },
    rules: manyRules(200),
    conventions: { "AGENTS.md": "Be kind.\n".repeat(2000) },
  };
  const packet = await compile("task", { task: "retry now\n".repeat(2000), budget: 2000 }, project);

  expect(tokensIn(section(packet, "code"))).toBeGreaterThan(600);
  expect(section(packet, "task")).toMatch(/retry now\n```\n\[cut\]$/);
  expect(section(packet, "proof-requirements")).toContain("run Fine");
  expect(packet.omitted).toContainEqual({ section: "task", item: "the task", reason: "cut" });
  expect(packet.omitted).toContainEqual({ section: "doctrine", item: "r-199", reason: "left-out" });
});

it("trims code and conventions before the task, its proof or a declared rule", async () => {
  const project = {
    texts: { "a.go": LONG },
    rules: manyRules(20),
    conventions: { "AGENTS.md": "Be kind.\n".repeat(2000) },
  };
  const { omitted } = await compile("task", { task: "retry", budget: 1000 }, project);
  expect(new Set(omitted.map((each) => each.section))).toEqual(new Set(["code", "conventions"]));
});

it("shows exactly the lines that it says it shows, and none that were seen", async () => {
  const first = await compile("task", { task: "retry", budget: 600 }, { texts: { "a.go": LONG } });
  const second = await compile(
    "task",
    { task: "retry", budget: 600, seen: first.files },
    { texts: { "a.go": LONG } },
  );
  const linesOf = ({ files }) =>
    files[0].ranges.flatMap(([start, end]) => LONG.split("\n").slice(start - 1, end)).filter(Boolean);

  for (const packet of [first, second])
    expect(section(packet, "code").match(/^retry.*/gm)).toEqual(linesOf(packet));
  expect(linesOf(second).filter((line) => linesOf(first).includes(line))).toEqual([]);
});

it("applies the rules of a file that the task says to create", async () => {
  const project = {
    texts: { "a.go": "retry" },
    rules: [
      ["Use SQL", "db/"],
      ["Use CSS", "web/"],
    ],
    conventions: { "db/AGENTS.md": "Be careful." },
  };
  const packet = await compile("task", { task: "Create db/retry.go" }, project);
  expect(section(packet, "doctrine")).toBe("- Use SQL (rule r-0, for `db/`)");
  expect(section(packet, "conventions")).toContain("Be careful.");
});

it("holds to the budget as the caller's own counter counts it", async () => {
  const countTokens = (text) => Buffer.byteLength(text) + (text.match(/\n\n/g)?.length ?? 0) ** 2;
  const packet = await compile(
    "task",
    { task: "retry", budget: 3000, countTokens },
    { texts: { "a.go": LONG } },
  );
  expect(packet.token_count).toBe(countTokens(renderPacket(packet)));
  expect(packet.token_count).toBeLessThanOrEqual(3000);
});

it.each([
  ["task", { task: "retry", budget: 30 }, "BUDGET_TOO_SMALL"],
  ["task", { task: "retry", budget: -1 }, "INVALID_ARGUMENT"],
  ["task", { task: " " }, "INVALID_ARGUMENT"],
  ["spec", {}, "INVALID_ARGUMENT"],
  ["toString", {}, "INVALID_ARGUMENT"],
])("refuses the level %s with %j", async (level, options, code) => {
  await expect(compile(level, options, { texts: { "a.go": "retry" } })).rejects.toMatchObject({ code });
});

it("explains code that holds a word of a million letters", async () => {
  const text = `func retry() {\n  key := "${"a".repeat(1_000_000)}"\n  wait()\n}\n`;
  const far = `${"// note\n".repeat(3000)}func wait(seconds int) {\n${"  pause()\n".repeat(90)}}\n`;
  const definitions = [
    { name: "retry", kind: "function", start_line: 1, end_line: 4, depth: 0 },
    { name: "wait", kind: "function", start_line: 3005, end_line: 3096, depth: 0 },
  ];
  const packet = await compile("task", { task: "retry" }, { texts: { "a.go": text + far }, definitions });
  expect(section(packet, "code")).toContain("`a.go:3005`: `func wait(seconds int)`");
});
