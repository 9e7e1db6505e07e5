import type { WorkspaceRoot } from "./contract.js";
import { editSettings } from "./edit-settings.js";

/** Puts these values in the place of a top-level table's. The rest of the file, comments too, stays as it is. */
export function saveTable(
  { settingsFile }: WorkspaceRoot,
  name: string,
  values: Readonly<Record<string, unknown>>,
): Promise<void> {
  return editSettings(settingsFile, {
    change: (text, { setTable }) => setTable(text, [name], values),
    advice: `Write [${name}] as a plain table`,
  });
}
