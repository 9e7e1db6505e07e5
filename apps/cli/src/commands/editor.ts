import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { canAsk } from "@gromit/terminal";
import { BINARY, decodeText, shellQuote } from "@gromit/text/internal";

/** Lets the user edit a copy of `text`, and passes the result to `save`. If that fails, the copy is kept. */
export async function editInEditor<T>(
  name: string,
  text: string,
  save: (edited: string) => Promise<T>,
): Promise<T> {
  const isWindows = process.platform === "win32";
  const editor = process.env.VISUAL || process.env.EDITOR || (canAsk() && (isWindows ? "notepad" : "vi"));
  if (!editor) {
    throw new GromitError("INVALID_ARGUMENT", "There is no editor to open.", {
      remedy: "Set EDITOR, or give a rule's id and its new text.",
    });
  }
  const folder = mkdtempSync(join(tmpdir(), "gromit-"));
  const file = join(folder, name);
  writeFileSync(file, text);
  try {
    // Through a shell, as git does, because the variable may hold arguments.
    const { status } = spawnSync(`${editor} ${isWindows ? `"${file}"` : shellQuote(file)}`, {
      shell: true,
      stdio: "inherit",
    });
    if (status !== 0) throw new Error(`the editor ended with code ${status}`);
    const decoded = decodeText(readFileSync(file));
    if (!decoded) throw new Error(`the file is ${BINARY}`);
    if (decoded.lossy) throw new Error("the file is not UTF-8 or UTF-16 text");
    const saved = await save(decoded.text);
    rmSync(folder, { recursive: true, force: true });
    return saved;
  } catch (error) {
    throw new GromitError("COMMAND_FAILED", `Nothing was changed: ${getErrorMessage(error)}`, {
      remedy: `Your edit is kept in ${file}.`,
      cause: error,
    });
  }
}
