import type { DraftedFile, Memory } from "@gromit/memory/contract";
import type { FileChange } from "@gromit/patch";
import type { BrokenUses } from "@gromit/plan";
import { listSome, plural } from "@gromit/text/internal";

const MAX_NAMED = 5;

export async function findBrokenUses(
  memory: Memory,
  changes: readonly FileChange[],
  signal?: AbortSignal,
): Promise<BrokenUses> {
  const { broken, unexplored, unread } = await memory.checkDraft(changes.flatMap(listDraftedFiles), {
    signal,
  });
  return {
    uses: broken.map(({ line_count, defined_in, ...use }) => ({
      ...use,
      lineCount: line_count,
      definedIn: defined_in,
    })),
    unchecked: [
      ...(unexplored > 0 ? [plural(unexplored, "more changed name")] : []),
      ...(unread.length > 0 ? [`the code of ${listSome(unread, MAX_NAMED)}`] : []),
    ],
  };
}

function listDraftedFiles({ path, to, after }: FileChange): DraftedFile[] {
  const text = after ?? null;
  return to === undefined
    ? [{ path, text }]
    : [
        { path, text: null },
        { path: to, text },
      ];
}
