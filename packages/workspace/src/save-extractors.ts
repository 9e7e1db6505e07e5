import type { ExtractorSetting, WorkspaceRoot } from "./contract.js";
import { editSettings } from "./edit-settings.js";

/** Puts these in the place of the listed extractors. The rest of the file, comments too, stays as it is. */
export function saveExtractors(
  { settingsFile }: WorkspaceRoot,
  extractors: readonly ExtractorSetting[],
): Promise<void> {
  return editSettings(settingsFile, {
    change: (text, { setTableArray }) => setTableArray(text, ["extractors"], extractors),
    advice: "List extractors as [[extractors]] tables",
  });
}
