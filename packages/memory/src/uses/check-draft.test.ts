import { expect, it } from "vitest";
import { openRepo } from "./testing.js";

const FILES = {
  "price.ts":
    "export function rate(item: Item) {\n  return 1;\n}\nexport type Box<T> = { held: T };\nexport class Tax {\n  constructor(share: number) {}\n  add(sum: number) {}\n}\n",
  "cart.ts":
    'import { type Box, rate, Tax } from "./price.js";\nrate(\n  one,\n);\nlet box: Box<string>;\nnew Tax(1).add(2);\nclass Duty extends Tax {\n  add(sum: number) {}\n}\n',
  "shop/sums.py": "def total(lines, tax=0):\n    return 0\n",
  "shop/page.py": "from shop.sums import total\n\ntotal([])\n",
  "item.ts": "export interface Item {\n  cents: number; // Whole\n  tags: Map<string, number>;\n}\n",
  "label.ts":
    'import type { Item } from "./item.js";\nexport const label = (item: Item) =>\n  item.cents +\n  item.tags.size;\n',
  "till.go":
    'package shop\n\ntype Till struct {\n\tCash int `json:"cash"`\n}\n\nfunc (t *Till) Open() {}\n\nfunc use(t *Till) int {\n\tt.Open()\n\treturn t.Cash\n}\n',
  "go.mod": "module shop\n",
  "sum.go": "package shop\n\nfunc Sum(a int) int { return a }\n",
  "use.go": "package shop\r\n\r\nvar one = Sum(1)\r\n",
};
const edit = (path, from, to) => ({ path, text: FILES[path].replace(from, to) });
const WITH_PARAMETER = edit("price.ts", "item: Item", "item: Item, day: Date");
const MOVED = [
  edit("price.ts", /^.*?\n}\n/s, ""),
  { path: "rates.ts", text: "export function rate(item: Item) {}\n" },
];

const CASES = {
  "a rename": [[edit("price.ts", "rate", "cost")], ["cart.ts:1 removed", "cart.ts:2 removed"]],
  "a move": [MOVED, ["cart.ts:1 removed", "cart.ts:2 removed"]],
  "a move with its import": [
    [
      ...MOVED,
      edit(
        "cart.ts",
        'rate, Tax } from "./price.js";',
        'Tax } from "./price.js"; import { rate } from "./rates.js";',
      ),
    ],
    [],
  ],
  "a deleted file": [
    [{ path: "shop/sums.py", text: null }],
    ["shop/page.py:1 removed", "shop/page.py:3 removed"],
  ],
  "a new use of the old name": [
    [
      edit("shop/sums.py", "total", "add"),
      edit("shop/page.py", /total/g, "add"),
      { path: "shop/new.py", text: "from shop.sums import total\n" },
    ],
    ["shop/new.py:1 removed"],
  ],
  "a new parameter": [[WITH_PARAMETER], ["cart.ts:2 signature"]],
  "a new parameter with its argument": [
    [WITH_PARAMETER, edit("cart.ts", "  one,\n", "  one,\n  today,\n")],
    [],
  ],
  "an optional parameter": [
    [
      edit("price.ts", "item: Item", "item: Item, day?: Date"),
      edit("shop/sums.py", "tax=0", "tax=0, day=None"),
    ],
    [],
  ],
  "a body, a comment and a line break": [
    [edit("price.ts", "item: Item) {\n  return 1", "\n  item: Item, // it's one\n) {\n  return 2")],
    [],
  ],
  "an async function": [[edit("price.ts", "function", "async function")], ["cart.ts:2 signature"]],
  "a type parameter": [[edit("price.ts", "Box<T>", "Box<T, U>")], ["cart.ts:5 signature"]],
  "a constructor": [[edit("price.ts", "share: number", "")], ["cart.ts:6 signature"]],
  "a method with an override": [
    [edit("price.ts", "sum: number", "sum: string")],
    ["cart.ts:6 signature", "cart.ts:8 signature"],
  ],
  "a default that is taken away": [[edit("shop/sums.py", "tax=0", "tax")], ["shop/page.py:3 signature"]],
  "another default, a wider type, a variadic parameter, a receiver's name and a field's tag": [
    [
      edit("shop/sums.py", "lines, tax=0", "lines=(), tax=1, **more"),
      edit("price.ts", "item: Item", "item?: Item | null"),
      edit("item.ts", "// Whole", "// Rounded"),
      edit("sum.go", "a int", "a int, more ...int"),
      edit("till.go", /"cash"(.*)\(t \*Till\) Open/s, '"money"$1(till *Till) Open'),
    ],
    [],
  ],
  "parameters that only look optional": [
    [
      edit("price.ts", "item: Item", "item: Item, { day = 1 }: When"),
      edit("till.go", "Open() {", "Open(*Key) {"),
    ],
    ["cart.ts:2 signature", "till.go:10 signature"],
  ],
  "the types of fields": [
    [edit("item.ts", "string, number", "string, string"), edit("till.go", "Cash int", "Cash string")],
    ["label.ts:4 signature", "till.go:11 signature"],
  ],
  "a result": [
    [edit("sum.go", ") int {", ") (int, error) {"), edit("use.go", "shop", "shop // Sums")],
    ["use.go:3 signature"],
  ],
};

it("finds the lines that drafted files would break, and leaves no trace of them", async () => {
  const { memory, git } = await openRepo(FILES);
  const before = await memory.refs("rate");
  for (const [name, [files, expected]] of Object.entries(CASES)) {
    const { broken } = await memory.checkDraft(files);
    expect([name, broken.map(({ path, line, change }) => `${path}:${line} ${change}`)]).toEqual([
      name,
      expected,
    ]);
  }
  expect((await memory.checkDraft([WITH_PARAMETER])).broken).toMatchObject([
    { name: "rate", defined_in: "price.ts", line_count: 3, certainty: "resolved" },
  ]);
  expect([await memory.refs("rate"), git("status", "--porcelain")]).toEqual([before, ""]);
});
