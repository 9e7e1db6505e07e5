import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { getErrorMessage } from "@gromit/errors/internal";
import { createGlobMatcher } from "@gromit/files/glob";
import { BINARY, cutText, decodeText, mergeRanges, splitLines } from "@gromit/text/internal";
import * as z from "zod";
import type { Prepared, Tool } from "../contract.js";
import { defineTool, refuse, running } from "./define.js";
import { readImage } from "./images.js";
import { readOpenFile } from "./open-files.js";
import { hashOfBytes, listAllowedFiles, readBytes, toProjectPath, toRealPath } from "./project-files.js";
import type { ToolContext } from "./tool-context.js";

const MOST = { lines: 1000, lineLength: 2000, matchLength: 300, results: 200, matchMs: 2000 };

const READ_INPUT = z.object({
  path: z.string(),
  offset: z.int().min(0).optional().describe("First line"),
  limit: z.int().min(1).optional(),
});
type ReadInput = z.infer<typeof READ_INPUT>;

const reading = ({ path = "." }: { path?: string }) => ({ reads: path });
const shortened = (line: string, most: number) => (line.length > most ? `${cutText(line, most)}[cut]` : line);

function listed(items: readonly string[], none: string): string {
  const rest = items.length > MOST.results ? [`[more than ${MOST.results}; narrow it down]`] : [];
  return [...items.slice(0, MOST.results), ...rest].join("\n") || none;
}

/** A model's pattern may backtrack for ever, and only a script's time limit can stop that. */
function withinTime<T>(match: () => T): T {
  try {
    return runInNewContext("match()", { match }, { timeout: MOST.matchMs });
  } catch (error) {
    throw refuse(
      `The pattern can't be used: ${getErrorMessage(Object(error).message ?? error)}`,
      "Give a simpler one.",
    );
  }
}

const globbed = (files: readonly string[], glob: string) =>
  withinTime(() => {
    const matches = createGlobMatcher([glob.includes("/") ? glob.replace(/^\.\//, "") : `**/${glob}`]);
    return files.filter((file) => matches(file));
  });

export function readingTools(toolContext: ToolContext): Tool[] {
  const { redact = (text) => text, permissions } = toolContext;
  /** The whole file is redacted first, since a key spans lines. */
  const decodeLines = (bytes: Buffer, path: string) => {
    const decoded = decodeText(bytes);
    return decoded && splitLines(redact(decoded.text, path));
  };

  function prepareRead({ path, offset = 1, limit = MOST.lines }: ReadInput): Prepared {
    const from = Math.max(1, offset);
    const name = toProjectPath(toolContext, path);
    const numberLines = (lines: readonly string[]) =>
      lines.slice(from - 1, from - 1 + limit).map((line, at) => `${from + at}|${line}`);
    let bytes: Buffer | undefined;

    return {
      async run() {
        bytes = await readOpenFile(toolContext, path);
        if (!bytes) throw refuse(`${path} doesn't exist.`, "Look for it with glob or find.");
        const image = readImage(bytes);
        if (image) return { text: `${name} is an image.`, images: [image] };
        const lines = decodeLines(bytes, name);
        if (!lines) throw refuse(`${path} is ${BINARY}.`);
        const shown = numberLines(lines.map((line) => shortened(line, MOST.lineLength)));
        const isWhole = from === 1 && shown.length === lines.length && lines.length > 0;
        const ending = isWhole ? [] : [`[the file has ${lines.length} lines]`];
        return { text: [...shown, ...ending].join("\n"), isRedacted: true };
      },
      onDelivered(text) {
        const lines = splitLines((bytes && decodeText(bytes)?.text) ?? "");
        const delivered = new Set(text.split("\n"));
        const intactLines = numberLines(lines).flatMap((line, at) => (delivered.has(line) ? from + at : []));
        const numbers = [...delivered].flatMap((line) => /^\d+(?=\|)/.exec(line) ?? []).map(Number);
        toolContext.seen.noteSighting(name, {
          hash: hashOfBytes(bytes),
          lineCount: lines.length,
          intactLines,
          ranges: mergeRanges(numbers.map((number) => [number, number])),
        });
      },
    };
  }

  return [
    defineTool({
      name: "read",
      description: "A file's numbered lines, or an image.",
      input: READ_INPUT,
      isReadOnly: true,
      access: reading,
      prepare: prepareRead,
    }),

    defineTool({
      name: "list",
      description: "A folder's entries.",
      input: z.object({ path: z.string().optional() }),
      isReadOnly: true,
      access: reading,
      prepare: running(async ({ path = "." }) => {
        const folder = toRealPath(toolContext, path);
        const entries = (await readdir(folder, { withFileTypes: true })).filter(
          ({ name }) => !permissions.hides(join(folder, name)),
        );
        return listed(
          entries.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort(),
          "It is empty.",
        );
      }),
    }),

    defineTool({
      name: "glob",
      description: "The project's files whose paths match.",
      input: z.object({ pattern: z.string().min(1) }),
      isReadOnly: true,
      access: () => reading({}),
      prepare: running(async ({ pattern }) =>
        listed(globbed(await listAllowedFiles(toolContext), pattern), "No file matches."),
      ),
    }),

    defineTool({
      name: "grep",
      description: "Lines that match a JavaScript regular expression.",
      input: z.object({
        pattern: z.string().min(1),
        path: z.string().optional(),
        glob: z.string().optional(),
        ignore_case: z.boolean().optional(),
      }),
      isReadOnly: true,
      access: reading,
      prepare: running(async ({ pattern, path, glob, ignore_case }, signal) => {
        const expression = withinTime(() => new RegExp(pattern, ignore_case ? "im" : "m"));
        const files = await listAllowedFiles(toolContext, path);
        const found: string[] = [];
        for (const file of glob ? globbed(files, glob) : files) {
          signal?.throwIfAborted();
          if (found.length > MOST.results) break;
          // A link may lead out of the project, to what the user would be asked about.
          const bytes =
            toProjectPath(toolContext, file) === file
              ? await readBytes(toolContext, file).catch(() => undefined)
              : undefined;
          const text = bytes && decodeText(bytes)?.text;
          if (!bytes || !text || !withinTime(() => expression.test(text))) continue;
          const lines = [...(decodeLines(bytes, file) ?? []).entries()];
          const matches = withinTime(() => lines.filter(([, line]) => expression.test(line))).slice(
            0,
            MOST.results + 1,
          );
          found.push(
            ...matches.map(([at, line]) => `${file}:${at + 1}:${shortened(line, MOST.matchLength)}`),
          );
        }
        return listed(found, "Nothing matches.");
      }),
    }),
  ];
}
