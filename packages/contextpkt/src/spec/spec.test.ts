import { expect, it } from "vitest";
import { findTask } from "./find-task.js";
import { parseSpec, sliceText } from "./parse-spec.js";
import { buildTaskContext } from "./task-context.js";

const spec = parseSpec(`---
title: Plan
---
# Payments

## Requirements

- **FR-001**: Cards are charged once.
- **FR-002**: Invoices are emailed.

Backoff doubles on each attempt.

## Phase 1: Set-up & Tools

This phase is about the gateway.

- [ ] T001 Add the gateway
- [x] **T003** [P] Retry with backoff, see FR-001
  - Acceptance: gives up after five attempts

  More on the same task.
- [ ] T004 Document the backoff

\`\`\`md
## T999 Not a task
\`\`\`

Dependencies
------------

- T003 comes after T001
- 3 workers are enough

## Steps

1. Prepare
2. Migrate
   1. Copy the rows

### 4.2 Roll Back

Restore the dump.

**Acceptance criteria:**
- The rows are back

| Id | What |
|---|---|
| OPS-7 | Page someone |
`);

const read = ({ start, end }) => sliceText(spec, start, end);
const find = (id) => findTask(spec, id, "plan.md");

it.each([
  ["t003", /^- \[x\] \*\*T003.*\n.*\n\n {2}More on the same task\.$/],
  ["FR-002", /^- \*\*FR-002.*$/],
  ["phase-1-set-up--tools", /^## Phase 1[\s\S]*Not a task\n```$/],
  ["DEPENDENCIES", /^Dependencies\n[\s\S]*enough$/],
  ["2.1", /^ {3}1\. Copy the rows$/],
  ["2", /^2\. Migrate\n.*$/],
  ["4.2", /^### 4\.2/],
  ["roll back", /^### 4\.2/],
  ["ops-7", /^\| OPS-7.*$/],
])("finds the task %s", (id, text) => {
  expect(read(find(id))).toMatch(text);
});

it.each(["T999", "T00", "3"])("refuses %s, and lists the ids there are", (id) => {
  expect(() => find(id)).toThrow(
    expect.objectContaining({
      code: "TASK_NOT_FOUND",
      remedy: expect.stringMatching(/T001, T003, T004.*steps/),
    }),
  );
});

it("refuses an id that two tasks share", () => {
  expect(() => findTask(parseSpec("- [ ] T1 One\n- [ ] T1 Two"), "T1", "plan.md")).toThrow(/lines 1, 2/);
});

it("gives a task what it cites and what bears on it, but not the other tasks", () => {
  const scorePassages = (_, passages) => passages.map(({ text }) => Number(/backoff/i.test(text)));
  const { cited, related, criteria } = buildTaskContext(spec, find("T003"), { scorePassages });

  expect(cited.map(read)).toEqual(["- **FR-001**: Cards are charged once."]);
  expect(related.map(read)).toEqual(["This phase is about the gateway.", "Backoff doubles on each attempt."]);
  expect(criteria.map(read)).toEqual(["  - Acceptance: gives up after five attempts"]);
  expect(buildTaskContext(spec, find("4.2"), { scorePassages }).criteria.map(read)).toEqual([
    "- The rows are back",
  ]);
});

it.each([
  ["## Task 1: Stop", "Task 1"],
  ["## Task 1: Stop", "task-1"],
  ["## ✅ T004 Stop", "T004"],
  ["## [ ] T005 Stop", "T005"],
  ["- [/] T008, stop", "T008"],
  ["- (T009) Stop", "T009"],
  ["- ~~T010~~ Stop", "T010"],
  ["- T012—stop", "T012"],
  ["- AUTH-API-13 Stop", "auth-api-13"],
  ["<!--\n- T006 Old\n-->\n- T006 Stop", "T006"],
  ["```inline``` code\n\n- T007 Stop", "T007"],
])("finds in %j the task %s", (text, id) => {
  expect(findTask(parseSpec(text), id, "plan.md").title).toMatch(/stop/i);
});

it.each([
  [
    "**Task 1: Cap**\n\nEdit a.js.\n\nAcceptance criteria:\n- it stops\n\n**Task 2: Other**\n\nEdit b.js.",
    "1",
    6,
  ],
  [
    "- [ ] T1 Cap\n\nAcceptance criteria:\n- it stops\n\n- [ ] T2 Other\n\nAcceptance criteria:\n- it goes",
    "T1",
    4,
  ],
])("keeps with a task what follows it unindented: %j", (text, id, end) => {
  const parsed = parseSpec(text);
  const task = findTask(parsed, id, "plan.md");
  const { criteria, related } = buildTaskContext(parsed, task, {
    scorePassages: (_, passages) => passages.map(() => 1),
  });
  expect({ end: task.end, criteria, related }).toEqual({ end, criteria: [{ start: end, end }], related: [] });
});

it.each([
  ["## T1 Cap\nEdit a.js.\n**Acceptance Criteria**:\n- it stops\n## T2", ["- it stops"]],
  ["## T1 Cap\n\nEdit a.js.\nDone when:\n- it stops", ["- it stops"]],
  ["##\u00a0T1 Cap\nDone\u00a0when:\n-\u00a0it stops", ["-\u00a0it stops"]],
  ["## T1 Cap\n- edit a.js\n**Success criteria**\n- it stops", ["- it stops"]],
  ["## T1 Cap\nEdit a.js.\n**Verify**: it stops", ["**Verify**: it stops"]],
  ["- T1 Cap\n  Done when:\n  - it stops\n- Something else", ["  - it stops"]],
  ["## T1 Cap\nEdit a.js, and\nverify it by hand.\n- a note", []],
])("finds the criteria under a label with no blank line before it: %j", (text, expected) => {
  const parsed = parseSpec(text);
  const { criteria } = buildTaskContext(parsed, findTask(parsed, "T1", "plan.md"), {
    scorePassages: () => [],
  });
  expect(criteria.map(({ start, end }) => sliceText(parsed, start, end))).toEqual(expected);
});

it("reads each part of a long spec a few times", () => {
  const count = 1000;
  const parsed = parseSpec(
    `## T1 Cap\nDone when:\n${"- it stops\n".repeat(count)}## Notes\n${"- a\n".repeat(count)}`,
  );
  let reads = 0;
  const nodes = new Proxy(parsed.nodes, {
    get(target, key) {
      reads++;
      return target[key];
    },
  });
  const task = findTask(parsed, "T1", "plan.md");
  const { criteria } = buildTaskContext({ ...parsed, nodes }, task, { scorePassages: () => [] });
  expect(criteria).toHaveLength(count);
  expect(reads).toBeLessThan(50 * count);
});

it("takes no heading from a code block that starts with dashes, or from one on a list item's first line", () => {
  const text = "# Deploy\n\n```yaml\n---\nname: x\n```\n\n1. ```sh\n   # Build\n   ```\n\n## T2 Test\n";
  const headings = parseSpec(text).nodes.filter(({ kind }) => kind === "heading");
  expect(headings.map(({ title }) => title)).toEqual(["Deploy", "T2 Test"]);
});
