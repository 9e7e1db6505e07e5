import { basename } from "node:path";
import { changeBetween, type FileChange, formatDiff, readPatch, replaceText } from "@gromit/patch/internal";
import { decodeExactly, pathWithin, plural, REDACTED, splitLines } from "@gromit/text/internal";
import * as z from "zod";
import type { Prepared, Tool } from "../contract.js";
import { defineTool, refuse } from "./define.js";
import { matchTextStyle, readOpenFile, writeOpenFile } from "./open-files.js";
import { hashOfBytes, toProjectPath, toRealPath } from "./project-files.js";
import type { ToolContext } from "./tool-context.js";

export function editingTools(toolContext: ToolContext): Tool[] {
  const { seen, redact } = toolContext;
  const access = ({ path }: { path: string }) => ({ writes: path });

  /** The file's exact text, if the model has seen it as it is. */
  async function current(path: string): Promise<string | undefined> {
    const bytes = await readOpenFile(toolContext, path);
    if (!bytes) return undefined;
    if (seen.getHash(path) !== hashOfBytes(bytes))
      throw refuse(
        seen.getHash(path) ? `${path} has changed since you read it.` : `You haven't read ${path}.`,
        "Read it first.",
      );
    const text = decodeExactly(bytes);
    if (text === undefined)
      throw refuse(`${path} is not UTF-8, so an edit would damage it.`, "Tell the user.");
    return text;
  }

  function prepared(change: FileChange): Prepared {
    const { path, before, after = "", edits } = change;
    const added = edits.flatMap(({ insert }) => insert);
    if (!before?.includes(REDACTED) && added.some((line) => line.includes(REDACTED)))
      throw refuse(
        `${REDACTED} stands for a secret, and is never written to a file.`,
        "Leave such lines where they are.",
      );
    return {
      diff: formatDiff(change, redact),
      edited: {
        path,
        before: before && (redact?.(before, path) ?? before),
        after: redact?.(after, path) ?? after,
      },
      async run() {
        await toolContext.edit({ path, before, after }, async () => {
          // The user may have taken minutes to answer.
          if (toProjectPath(toolContext, path) !== path || (await current(path)) !== before)
            throw refuse(`${path} has changed meanwhile.`, "Read it again.");
          await writeOpenFile(toolContext, path, after);
        });
        seen.noteEdit(path, {
          hash: hashOfBytes(Buffer.from(after)),
          lineCount: splitLines(after).length,
          isNew: before === undefined,
        });
        const removed = edits.reduce((sum, { remove }) => sum + remove, 0);
        return {
          text: `${before === undefined ? "Created" : "Edited"} ${path}: ${plural(added.length, "line")} added, ${removed} removed.`,
        };
      },
    };
  }

  async function patched(path: string, before: string | undefined, diff: string): Promise<FileChange> {
    const meant = pathWithin(toolContext.memory.root, toRealPath(toolContext, path)) ?? basename(path);
    const read = async (each: string) => (each === meant ? before : undefined);
    const [change, other] = (await readPatch(diff, { path: meant, read, redact })).changes;
    if (!change || other || change.path !== meant || change.to || change.after === undefined)
      throw refuse(
        `The diff must only change ${meant}.`,
        "Edit one file at a time. Delete or move one with bash.",
      );
    return { ...change, path };
  }

  return [
    defineTool({
      name: "edit",
      description:
        "Changes a file that you have seen: replaces `old`, which must match once, with `new`. Or applies a unified `diff`.",
      input: z.object({
        path: z.string(),
        old: z.string().optional(),
        new: z.string().optional(),
        all: z.boolean().optional().describe("Replace every match"),
        diff: z.string().optional(),
      }),
      access,
      async prepare(input) {
        const path = toProjectPath(toolContext, input.path);
        const before = await current(path);
        if (input.diff) return prepared(await patched(path, before, input.diff));
        if (input.old === undefined || input.new === undefined)
          throw refuse("Give `old` and `new`, or else `diff`.");
        if (before === undefined) throw refuse(`${path} doesn't exist.`, "Create it with write.");
        return prepared(
          replaceText(before, { path, old: input.old, new: input.new, all: input.all }, redact),
        );
      },
    }),

    defineTool({
      name: "write",
      description: "Creates a file, or replaces one of which you have seen every character.",
      input: z.object({ path: z.string(), content: z.string() }),
      access,
      async prepare({ path: given, content }) {
        const path = toProjectPath(toolContext, given);
        const before = await current(path);
        if (before !== undefined && !seen.isWhole(path))
          throw refuse(
            `You haven't seen all of ${path}, so writing it could lose text.`,
            `Use edit. Or read the rest first, unless a line is cut or has ${REDACTED}.`,
          );
        return prepared(
          changeBetween({ path, before, after: matchTextStyle(before, content, path) }, redact),
        );
      },
    }),
  ];
}
