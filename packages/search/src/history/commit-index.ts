import type { IndexStorage, IndexView, PastCommit } from "../contract.js";
import { Segment } from "../segment/segment.js";
import { SegmentWriter } from "../segment/writer.js";
import { INDEX_VERSION, openSegment } from "../store/segment-store.js";
import { countTerms } from "../terms/terms.js";
import { followMoves } from "./moves.js";

/** A commit that touches more files is a sweep, and says nothing about any one of them. */
const MAX_FILES = 40;
/** Raise this when the same commits would be stored otherwise. */
const COMMITS_VERSION = 2;

/** Commits are known by their age: 0 is the newest. */
export interface CommitIndex {
  readonly paths: readonly string[];
  /** For each commit, the places in `paths` of what it touched. */
  readonly touched: readonly (readonly number[])[];
  /** For each place in `paths`, the commit that created the file, or -1 if that was a sweep or is too old. */
  readonly createdBy: readonly number[];
  describe(commit: number): Pick<PastCommit, "sha" | "subject">;
  /** How many terms a commit's subject has. */
  lengthOf(commit: number): number;
  visit(term: string, visit: (commit: number, count: number) => void): void;
  close(): void;
}

/** The subjects of a view's commits as a segment, which is built and stored when its history has changed. */
export async function openCommitIndex({ storage, folder, history }: IndexView): Promise<CommitIndex> {
  const name = `${folder}/commits-${INDEX_VERSION}`;
  const fingerprint = `${COMMITS_VERSION} ${history?.fingerprint}`;
  let segment = history && openCurrent(storage, name, fingerprint);
  if (!segment) {
    const commits = (await history?.read()) ?? [];
    const bytes = buildSegment(followMoves(commits), fingerprint);
    // No commits may mean that they couldn't be read, which is worth trying again.
    if (commits.length > 0) storage.write(name, bytes);
    const read = (offset: number, length: number) => bytes.subarray(offset, offset + length);
    segment = new Segment(name, { size: bytes.length, read, close() {} });
  }
  return readSegment(segment);
}

function openCurrent(storage: IndexStorage, name: string, fingerprint: string): Segment | undefined {
  const segment = openSegment(storage, name);
  let isCurrent = false;
  try {
    isCurrent = segment?.payloadOf(0) === fingerprint;
  } finally {
    if (!isCurrent) segment?.close();
  }
  return isCurrent ? segment : undefined;
}

// The first two documents only carry the fingerprint and the paths. One for each commit follows.
const FIRST_COMMIT = 2;
const SHORT_SHA = 10;

function buildSegment(commits: readonly PastCommit[], fingerprint: string): Uint8Array {
  const places = new Map<string, number>();
  const numberPath = (path: string) => places.get(path) ?? places.set(path, places.size).size - 1;
  const touched = commits.map(({ paths }) => (paths.length > MAX_FILES ? [] : paths.map(numberPath)));
  const createdBy = new Array<number>(places.size).fill(-1);
  for (const [age, { paths, added = [] }] of commits.entries()) {
    if (paths.length <= MAX_FILES) for (const path of added) createdBy[numberPath(path)] = age;
  }

  const writer = new SegmentWriter();
  writer.addDocument("", fingerprint);
  writer.addDocument("", JSON.stringify({ paths: [...places.keys()], touched, createdBy }));
  const words = new Map<string, string[]>();
  for (const { sha = "", subject } of commits) {
    const commit = writer.addDocument("", `${sha.slice(0, SHORT_SHA)} ${subject}`);
    for (const [term, count] of countTerms(subject, words))
      writer.addPosting(writer.termId(term), commit, count, 0);
  }
  return writer.finish();
}

function readSegment(segment: Segment): CommitIndex {
  let table: Pick<CommitIndex, "paths" | "touched" | "createdBy"> | undefined;
  const readTable = () => (table ??= JSON.parse(segment.payloadOf(1)));
  return {
    get paths() {
      return readTable().paths;
    },
    get touched() {
      return readTable().touched;
    },
    get createdBy() {
      return readTable().createdBy;
    },
    describe(commit) {
      const [sha, ...words] = segment.payloadOf(FIRST_COMMIT + commit).split(" ");
      return { sha: sha || undefined, subject: words.join(" ") };
    },
    lengthOf: (commit) => segment.lengthOf(FIRST_COMMIT + commit, "body"),
    visit: (term, visit) =>
      segment.find(term)?.visit((document, count) => visit(document - FIRST_COMMIT, count)),
    close: () => segment.close(),
  };
}
