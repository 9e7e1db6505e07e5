// A notebook is read as its cells' code and text, each under a `# %%` line, and without outputs.
// Each line of a cell stays on the line of the file that holds it, and every other line is blank.

import { splitLines } from "@gromit/text/internal";
import { redactSecrets } from "../secrets/redact.js";
import { type Cell, readNotebook } from "./notebook-cells.js";

/** IPython runs such a cell as Python. Any other `%%name` makes it something else. */
const PYTHON_MAGIC = /^(?:time|timeit|capture|prun|debug|px|memit)$/;
const SHELL_LINE = /^[ \t]*[!%].*/gm;
/** An image that is pasted into a cell. */
const DATA_URL = /(?<=;base64,)[\w+/=]{100,}/g;

interface ShownCell {
  /** Such as "markdown" or "bash". Absent for Python. */
  readonly label?: string;
  readonly lines: readonly string[];
  /** The line of the file that holds each of them. Absent unless each has one to itself. */
  readonly places?: readonly number[];
}

export function isNotebook(path: string): boolean {
  return path.slice(-6).toLowerCase() === ".ipynb";
}

/** Undefined if the text is no notebook. */
export function showNotebook(json: string, { redacts }: { redacts: boolean }): string | undefined {
  const notebook = readNotebook(json);
  if (!notebook) return json.trim() === "" ? "" : undefined;
  const cells = notebook.cells.map((cell) => showCell(cell, notebook.language, redacts));
  const lines = layOutInPlace(cells) ?? layOutInOrder(cells);
  return lines.map((line) => `${line}\n`).join("");
}

function showCell({ type, parts }: Cell, language: string, redacts: boolean): ShownCell {
  const text = parts
    .map((part) => part.text)
    .join("")
    .replace(DATA_URL, "…");
  const label = type === "code" ? labelCode(text, language) : type.replace(/\W/g, "");
  const lines = splitLines(redacts ? redactCell(text, label) : text);
  const isOneLine = ({ text: part }: { text: string }, at: number) =>
    part.includes("\n") ? part.indexOf("\n") === part.length - 1 : at === parts.length - 1;
  return { label, lines, places: parts.every(isOneLine) ? parts.map(({ line }) => line) : undefined };
}

function labelCode(text: string, language: string): string | undefined {
  if (!/^i?python/.test(language)) return language.replace(/[^\w+#-]/g, "");
  const magic = /^%%(\w+)/.exec(text.trimStart())?.[1];
  return magic && !PYTHON_MAGIC.test(magic) ? magic : undefined;
}

/** A cell's values are written as those of a file in its language are. */
function redactCell(text: string, label: string | undefined): string {
  if (label === "markdown" || label === "raw") return redactSecrets(text, "cell.md");
  if (label === "bash" || label === "sh" || label === "script") return redactSecrets(text, "cell.sh");
  const written = /^%%(?:write)?file +(?:-a +)?(\S+)/.exec(text.trimStart())?.[1];
  return redactSecrets(text, written ?? "cell.py").replace(SHELL_LINE, (line) =>
    redactSecrets(line, "cell.sh"),
  );
}

function writeHeading(label: string | undefined): string {
  return label === undefined ? "# %%" : `# %% [${label}]`;
}

/** Undefined if the file has several lines of a cell on one of its own, as when it is minified. */
function layOutInPlace(cells: readonly ShownCell[]): string[] | undefined {
  const shown: string[] = [];
  for (const { label, lines, places } of cells.filter((cell) => cell.lines.length > 0)) {
    if (!places) return undefined;
    const withHeading = [(places[0] ?? 0) - 1, ...places];
    for (const [at, text] of [writeHeading(label), ...lines].entries()) {
      const place = withHeading[at] ?? 0;
      if (place <= shown.length) return undefined;
      while (shown.length < place - 1) shown.push("");
      shown.push(text);
    }
  }
  return shown;
}

/** No line number can be the file's, so each heading gives the place that a notebook's editor shows. */
function layOutInOrder(cells: readonly ShownCell[]): string[] {
  return cells.flatMap(({ label, lines }, at) =>
    lines.length > 0
      ? [`${writeHeading(label)} cell ${at + 1} (line numbers are not the file's)`, ...lines, ""]
      : [],
  );
}
