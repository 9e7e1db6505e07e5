import { expect, it } from "vitest";
import { collectTellingStems } from "./choose-passages.js";
import { ruleFileItem } from "./rule-file-item.js";

const FILLER = "This is a note on the history of the thing, for the curious.\n".repeat(30);
const GUIDE = `# Shop

Read me.

## Code style

Prefer short names.

## Go

### Errors

Wrap them.

## Frontend

Prefer hooks.

## Refunds

They are negative charges.

## Map

| Path | Holds |
|---|---|
| \`server/pay/\` | Payments |
| \`web/\` | Pages |

## Releases

${FILLER}
On a release branch:

- Tag it
- Signing
  - Never skip it
  - The key is in the vault

Always run this:

\`\`\`sh
# Check
make verify
\`\`\`
`;

function show(file, { task = "Cap the refund", paths = ["server/pay/limit.go"] } = {}) {
  const interest = { paths, stems: collectTellingStems(task), score: (passages) => passages.map(() => 0) };
  return ruleFileItem({ path: "AGENTS.md", content: GUIDE, ...file }, undefined, interest).text;
}

it("keeps the sections for the task, for its files and for any edit, and names the others", () => {
  const text = show({});
  for (const kept of ["Read me", "short names", "## Go\n\n### Errors\n\nWrap them", "negative charges"])
    expect(text).toContain(kept);
  expect(text).toContain("| Path | Holds |\n|---|---|\n| `server/pay/` | Payments |\n\n");
  expect(text).not.toMatch(/hooks|history|Pages/);
  expect(text).toMatch(/The rest is in that file, under `Frontend`, `Map`, `Releases`\.$/);
  expect(show({}, { paths: ["web/cart.tsx"] })).toMatch(/hooks[\s\S]*under `Errors`/);
});

it("keeps what always holds, with what it is under and what it introduces", () => {
  const text = show({});
  expect(text).toContain(
    "## Releases\n\nOn a release branch:\n- Signing\n  - Never skip it\n\nAlways run this:",
  );
  expect(text).toContain("# Check\nmake verify");
});

it.each([
  ["is scoped by its header", { activation: "glob" }],
  ["is marked as always applying", { activation: "always" }],
  ["is for a folder, and not long", { path: "server/AGENTS.md" }],
  ["is short", { content: "## Frontend\n\nUse the hooks.\n\n## Releases\n\nTag them." }],
  ["has no headings", { content: FILLER }],
  ["isn't in English", { content: `## 前端\n\n${"禁止使用全局变量。\n".repeat(200)}\n## 发布\n\n打标签。` }],
])("gives the whole of a file that %s", (_, file) => {
  expect(show(file)).toContain((file.content ?? GUIDE).trim());
});

it("takes a short line above a list for a heading, where there are no others", () => {
  const content = `Refunds:\n\n- Round down\n\nToasts\n\n- ${FILLER.replaceAll("\n", " ")}`;
  expect(show({ content })).toMatch(/Round down\n```\nThe rest is in that file, under `Toasts`\.$/);
});
