// What derivations start from. An ordinary edit changes only `content`, `lineCounts`, and that file's own.
import type { Definition, ListedFile, MeasuredFile } from "@gromit/fact";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Languages } from "../analysis/languages.js";
import type { Session, SessionSource } from "./context.js";

/** Every file's path, language and role. */
export const listing: SessionSource<readonly ListedFile[]> = {
  name: "listing",
  stamp: ({ snapshot }) => snapshot.listingFingerprint,
  read: ({ snapshot }) => snapshot.files,
};

/** The listing, with how many lines each file has. */
export const lineCounts: SessionSource<readonly MeasuredFile[]> = {
  name: "line-counts",
  stamp: (session) => session.once(hashLineCounts),
  read: ({ snapshot }) => snapshot.files,
};

async function hashLineCounts({ snapshot }: Session): Promise<string> {
  const counts = new Uint32Array(snapshot.files.length);
  for (let file = 0; file < counts.length; file++) counts[file] = snapshot.files[file]?.lines ?? 0;
  return shortHash(snapshot.listingFingerprint + Buffer.from(counts.buffer).toString("base64"));
}

/** Every file, for a derivation that finds out for itself which of them changed. */
export const content: SessionSource<Session["snapshot"]> = {
  name: "content",
  stamp: ({ snapshot }) => snapshot.fingerprint,
  read: ({ snapshot }) => snapshot,
};

/** One file's text, by its path. */
export const text: SessionSource<string | undefined> = {
  name: "text",
  stamp: ({ snapshot }, path) => snapshot.file(path)?.hash ?? "",
  read: (session, path) => session.readText(path),
};

/** How many lines one file has. */
export const lineCount: SessionSource<number> = {
  name: "line-count",
  stamp: ({ snapshot }, path) => String(snapshot.file(path)?.lines ?? 0),
  read: ({ snapshot }, path) => snapshot.file(path)?.lines ?? 0,
};

/** The language packs. */
export const languagePacks: SessionSource<Languages> = {
  name: "language-packs",
  stamp: ({ languages }) => languages.version,
  read: ({ languages }) => languages,
};

/** The way in which files are outlined. */
export const outliner: SessionSource<Awaited<ReturnType<Session["analysis"]>>> = {
  name: "outliner",
  stamp: async (session) => (await session.analysis()).version,
  read: (session) => session.analysis(),
};

/** One file's definitions. */
export const definitions: SessionSource<readonly Definition[]> = {
  name: "definitions",
  stamp: async (session, path) =>
    `${session.snapshot.file(path)?.hash} ${(await session.analysis()).version}`,
  read: async (session, path) => (await session.analysis()).definitionsOf(path),
};

/** The commit that is checked out, and how much of its history the clone has. */
export const head: SessionSource<string | null> = {
  name: "head",
  stamp: (session) => session.once(describeHead),
  read: ({ snapshot }) => snapshot.head,
};

async function describeHead({ worktree, snapshot }: Session): Promise<string> {
  return `${snapshot.head} ${await worktree.repo.historyDepth()}`;
}
