import { type ChangedVersions, findBrokenCode } from "@gromit/graph/internal";
import { safeText } from "@gromit/repo/internal";
import type { DraftCheck, DraftedFile } from "../contract.js";
import type { Session } from "../derive/context.js";
import { withBindableCode } from "./bindable-code.js";
import { openDraftedSession } from "./drafted-session.js";
import { listBrokenImports, readVersion } from "./explore-work.js";

export async function checkDraft(session: Session, files: readonly DraftedFile[]): Promise<DraftCheck> {
  const drafts = new Map(
    files
      .filter(({ path, text }) => text !== null || session.snapshot.file(path))
      .map(({ path, text }) => [path, text === null ? undefined : safeText(Buffer.from(text), path)]),
  );
  const versions: ChangedVersions[] = [];
  for (const [path, text] of drafts) {
    const before = await readVersion(session, path, await session.readText(path));
    versions.push({ path, before, after: await readVersion(session, path, text) });
  }

  const { drafted, restored } = await openDraftedSession(session, drafts);
  const found = await withBindableCode(
    drafted,
    (code) => findBrokenCode(code, versions, listBrokenImports(restored)),
    restored,
  );
  const unparsed = versions.filter(
    ({ path, before, after }) => before?.isUnread || after?.isUnread || isSkippedCode(session, path),
  );
  return { ...found, unread: [...new Set([...unparsed.map(({ path }) => path), ...found.unread])] };
}

/** Such as code that is too large to index. What it defined isn't known. */
function isSkippedCode({ snapshot, languages }: Session, path: string): boolean {
  return Boolean(snapshot.file(path)?.skipped) && languages.table.findPack(path) !== undefined;
}
