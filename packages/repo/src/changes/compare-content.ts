import { createHash, type Hash } from "node:crypto";
import { closeSync, constants, openSync, type PathLike, readSync } from "node:fs";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { Conversion } from "./conversions.js";
import { convertToUtf8 } from "./encodings.js";
import { convertCrlfToLf, isTextWithCrlf } from "./line-ends.js";

/** Whether `git add` would store a file as some blob, or why that can't be told. */
export type Verdict = "same" | "different" | { readonly unknown: string };

export interface DiskFile {
  readonly location: PathLike;
  readonly size: number;
  readonly conversion: Conversion;
  /** The blob that the index holds for it, if any. */
  readonly indexId?: string;
}

interface Tools {
  readBlob(id: string): Promise<Buffer | undefined>;
  readonly signal?: AbortSignal;
}

const CHUNK_BYTES = 1024 * 1024;
const SHA1_LENGTH = 40;
const LFS_POINTER = { start: "version https://git-lfs.github.com/spec/v1\n", maxBytes: 1024 };
const EXPANDED_IDENT = /\$Id:[^$\n]*\$/g;

/** Does git's own conversions, and works out a Git LFS pointer. No other filter's result can be known without running it. */
export async function compareContent(file: DiskFile, blobId: string, tools: Tools): Promise<Verdict> {
  const { filter } = file.conversion;
  if (filter === "lfs") return toVerdict(isBlob(await makeLfsPointer(file, tools.signal), blobId));
  const verdict = await compareUnfiltered(file, blobId, tools);
  return filter && verdict !== "same" ? { unknown: `only its filter, ${filter}, can tell` } : verdict;
}

export function isBlob(content: Buffer, blobId: string): boolean {
  return startBlobHash(content.length, blobId).update(content).digest("hex") === blobId;
}

export function toVerdict(isSame: boolean): Verdict {
  return isSame ? "same" : "different";
}

async function compareUnfiltered(
  file: DiskFile,
  blobId: string,
  { readBlob, signal }: Tools,
): Promise<Verdict> {
  const { encoding, normalizes, ident } = file.conversion;
  if (!encoding && !ident && normalizes === "never") {
    return toVerdict((await hashFile(file, startBlobHash(file.size, blobId), signal)) === blobId);
  }

  const raw = await readWhole(file, signal);
  const content = encoding ? convertToUtf8(raw, encoding) : raw;
  if (!content) return { unknown: `it can't be read as ${encoding}` };
  const matches = (candidate: Buffer) => isBlob(ident ? collapseIdents(candidate) : candidate, blobId);
  if (normalizes === "always") return toVerdict(matches(convertCrlfToLf(content)));
  if (normalizes === "never" || !isTextWithCrlf(content)) return toVerdict(matches(content));

  // git keeps CRLF if the index has it. Reading the index's blob costs a process, so that comes last.
  const matchesWithCrlf = matches(content);
  if (!matchesWithCrlf && !matches(convertCrlfToLf(content))) return "different";
  if (blobId === file.indexId) return "same";
  const indexed = file.indexId === undefined ? undefined : await readBlob(file.indexId);
  const keepsCrlf = indexed !== undefined && isTextWithCrlf(indexed);
  return toVerdict(keepsCrlf === matchesWithCrlf);
}

async function makeLfsPointer(file: DiskFile, signal?: AbortSignal): Promise<Buffer> {
  if (file.size < LFS_POINTER.maxBytes) {
    // An empty file, and a pointer that was never expanded, are stored as they are.
    const content = await readWhole(file, signal);
    if (content.length === 0 || content.toString().startsWith(LFS_POINTER.start)) return content;
  }
  const digest = await hashFile(file, createHash("sha256"), signal);
  return Buffer.from(`${LFS_POINTER.start}oid sha256:${digest}\nsize ${file.size}\n`);
}

function collapseIdents(content: Buffer): Buffer {
  return Buffer.from(
    content.toString("latin1").replace(EXPANDED_IDENT, () => "$Id$"),
    "latin1",
  );
}

/** The length of another id says which hash the repository uses. */
function startBlobHash(size: number, otherId: string): Hash {
  return createHash(otherId.length === SHA1_LENGTH ? "sha1" : "sha256").update(`blob ${size}\0`);
}

async function hashFile(file: DiskFile, hash: Hash, signal?: AbortSignal): Promise<string> {
  await readChunks(file, (chunk) => hash.update(chunk), signal);
  return hash.digest("hex");
}

async function readWhole(file: DiskFile, signal?: AbortSignal): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await readChunks(file, (chunk) => chunks.push(chunk), signal);
  return Buffer.concat(chunks);
}

/** A file may be of any size. This refuses a link, and doesn't wait on a pipe, if either has taken its place. */
async function readChunks({ location, size }: DiskFile, use: (chunk: Buffer) => void, signal?: AbortSignal) {
  const descriptor = openSync(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    for (let left = size; left > 0; ) {
      const chunk = Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES));
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      use(chunk.subarray(0, length));
      left -= length;
      await yieldToEventLoop(undefined, { signal });
    }
  } finally {
    closeSync(descriptor);
  }
}
