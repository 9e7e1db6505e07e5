// A file's text as the user sees it: an editor's unsaved buffer, or else what is on disk.
import fs from "node:fs/promises";
import { writeAtomically } from "@gromit/files";
import { applyEdits, changeBetween } from "@gromit/patch/internal";
import { decodeExactly } from "@gromit/text/internal";
import type { AgentOptions } from "../contract.js";
import { readBytes, toRealPath } from "./project-files.js";

type Context = Pick<AgentOptions, "memory" | "editor">;

/** Undefined if there is no such file. */
export async function readOpenFile(context: Context, path: string): Promise<Buffer | undefined> {
  const bytes = await readBytes(context, path);
  const saved = context.editor?.read && bytes && !bytes.includes(0) ? decodeExactly(bytes) : undefined;
  const buffer = saved === undefined ? undefined : await context.editor?.read?.(toRealPath(context, path));
  return buffer === undefined ? bytes : Buffer.from(matchTextStyle(saved, buffer, path));
}

/** A crash leaves the old file or the new one. */
export async function writeOpenFile(context: Context, path: string, text: string): Promise<void> {
  const file = toRealPath(context, path);
  const old = await fs.stat(file).catch(() => undefined);
  if (old) await fs.access(file, fs.constants.W_OK);

  if (context.editor?.write) {
    const saved = await readBytes(context, path);
    await context.editor.write(file, text);
    const now = await readBytes(context, path);
    // Commands see only the disk, so the file is written too if the editor hasn't saved it.
    if (now && !saved?.equals(now)) return;
  }
  writeAtomically(file, text, { mode: old?.mode });
}

/** A model or an editor may see neither a BOM nor line endings, and mustn't change them by accident. */
export function matchTextStyle(before: string | undefined, text: string, path: string): string {
  if (before === undefined) return text;
  const bom = before.startsWith("\ufeff") ? "\ufeff" : "";
  const ending = before.split("\r\n").length * 2 > before.split("\n").length + 1 ? "\r\n" : "\n";
  const bare = (whole: string) => whole.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
  const edits = changeBetween({ path, before: bare(before), after: bare(text) }).edits.map((edit) => ({
    ...edit,
    insert: edit.insert.map((line) => line.replace("\n", ending)),
  }));
  return bom + applyEdits(before.slice(bom.length), edits);
}
