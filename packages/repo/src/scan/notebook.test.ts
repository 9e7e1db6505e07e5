import { expect, it } from "vitest";
import { describeFile } from "./describe-file.js";
import { hashContent, safeText } from "./read-file.js";

const PLOT = {
  data: { "image/png": "iVBOR".repeat(20_000), "text/plain": ["source\n"] },
  metadata: { source: "no" },
};
const createCell = (cell_type: string, source: string | string[]) => ({
  cell_type,
  metadata: {},
  outputs: [PLOT],
  source,
});
const write = (cells: object[], metadata = {}) => JSON.stringify({ cells, metadata }, null, 1);
const show = (json: string) => safeText(Buffer.from(json), "a.ipynb");
const listShown = (json: string) => show(json).split("\n").filter(Boolean);

const CELLS = [
  createCell("markdown", ["# Rain\n", `![a](data:image/png;base64,${"A".repeat(500)})`]),
  createCell("code", []),
  createCell("code", ["def smooth(days):\n", "\n", '    return "é"']),
  createCell("code", ["%%bash\n", "ls\n"]),
];

it("shows a notebook's cells on the lines that hold them, and no outputs", () => {
  const json = write(CELLS);
  expect(listShown(json)).toEqual([
    "# %% [markdown]",
    "# Rain",
    "![a](data:image/png;base64,…)",
    "# %%",
    "def smooth(days):",
    '    return "é"',
    "# %% [bash]",
    "%%bash",
    "ls",
  ]);
  const findLine = (text: string) => text.split("\n").findIndex((line) => line.includes("return"));
  expect(findLine(show(json))).toBe(findLine(json));
  expect(show(`\ufeff${json.replaceAll("\n", "\r\n")}`)).toBe(show(json));
  expect(describeFile("a.IPYNB", Buffer.from(json)).skipped).toBeUndefined();
});

it("numbers the cells, and says that the lines aren't the file's, where they can't be", () => {
  const cells = [createCell("markdown", ""), createCell("code", "a = 1\nb = 2")];
  const expected = "# %% cell 2 (line numbers are not the file's)\na = 1\nb = 2\n\n";
  expect(show(write(cells))).toBe(expected);
  expect(show(JSON.stringify({ cells }))).toBe(expected);
});

it("hides secrets by each cell's own syntax", () => {
  const secret = "hT9xQ2vLp7Zk4Rw8";
  const lines = [`api_key = "${secret}"`, `%env API_TOKEN=${secret}`, `!export DB_PASSWORD=${secret}`];
  const shown = show(
    write([
      ...lines.map((line) => createCell("code", [line])),
      createCell("markdown", [`password: ${secret}`]),
      createCell("code", ["%%writefile .env\n", `ANYTHING=${secret}`]),
    ]),
  );
  expect(shown).not.toContain(secret);
  expect(shown.match(/\[REDACTED\]/g)).toHaveLength(5);
});

it("reads other kernels, the older format, and a file that is cut short", () => {
  expect(listShown(write([createCell("code", ["x <- 1"])], { kernelspec: { language: "R" } }))).toEqual([
    "# %% [r]",
    "x <- 1",
  ]);
  const older = JSON.stringify(
    { worksheets: [{ cells: [{ cell_type: "code", input: ["x = 1"] }] }] },
    null,
    1,
  );
  expect(listShown(older)).toEqual(["# %%", "x = 1"]);
  expect(listShown(write(CELLS).split("%%bash")[0] ?? "")).toContain("def smooth(days):");
});

it("skips what is no notebook with a warning, and keeps a notebook apart from a copy under another name", () => {
  expect(describeFile("a.ipynb", Buffer.from("<html>")).warning?.message).toContain("not a notebook");
  const bytes = Buffer.from(write(CELLS));
  expect(hashContent("a.ipynb", bytes)).not.toBe(hashContent("a.py", bytes));
});
