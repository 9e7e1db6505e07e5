import type { IndexView } from "../contract.js";
import { ByteReader, ByteWriter, bytesToText, bytesToWords, wordsToBytes } from "../segment/bytes.js";
import { INDEX_VERSION } from "./segment-store.js";

/** Says where a view's documents are. The two lists of numbers follow the order of its files. */
export interface Manifest {
  readonly segments: readonly string[];
  /** A segment with one document for each file: its folder as the body, and its name as the symbols. */
  readonly paths: string;
  /** Past the last segment for a file with no content. */
  readonly segmentOf: ArrayLike<number>;
  readonly documentOf: ArrayLike<number>;
}

const getManifestName = (view: IndexView) => `${view.folder}/manifest-${INDEX_VERSION}`;

/** Undefined unless it was written for exactly these files, or `anyFiles` is set. */
export function readManifest(view: IndexView, { anyFiles = false } = {}): Manifest | undefined {
  const stored = view.storage.open(getManifestName(view));
  if (!stored) return undefined;
  try {
    const blocks = new ByteReader(stored.read(0, stored.size));
    if (bytesToText(blocks.block()) !== view.fingerprint && !anyFiles) return undefined;
    const [paths = "", ...segments] = bytesToText(blocks.block()).split("\n");
    const [segmentOf, documentOf] = [bytesToWords(blocks.block()), bytesToWords(blocks.block())];
    return { paths, segments, segmentOf, documentOf };
  } finally {
    stored.close();
  }
}

export function writeManifest(view: IndexView, { paths, segments, segmentOf, documentOf }: Manifest): void {
  const blocks = new ByteWriter();
  blocks.block(Buffer.from(view.fingerprint));
  blocks.block(Buffer.from([paths, ...segments].join("\n")));
  blocks.block(wordsToBytes(segmentOf));
  blocks.block(wordsToBytes(documentOf));
  view.storage.write(getManifestName(view), blocks.view());
}
