import type { IndexView } from "../contract.js";
import { ByteReader, ByteWriter, bytesToText, bytesToWords, wordsToBytes } from "../segment/bytes.js";
import { INDEX_VERSION } from "./segment-store.js";

export type Field = "body" | "symbols";

/** Says where a view's documents are. The lists of numbers follow the order of its files. */
export interface Manifest {
  readonly segments: readonly string[];
  /** A segment with one document for each file: its folder as the body, and its name as the symbols. */
  readonly paths: string;
  /** Past the last segment for a file with no content. */
  readonly segmentOf: Uint32Array | Int32Array;
  readonly documentOf: Uint32Array | Int32Array;
  /** How many terms each file has in a field. Every query needs them all. */
  readonly lengths: Readonly<Record<Field, Uint32Array>>;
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
    const readColumn = () => bytesToWords(blocks.block());
    const [segmentOf, documentOf] = [readColumn(), readColumn()];
    return { paths, segments, segmentOf, documentOf, lengths: { body: readColumn(), symbols: readColumn() } };
  } finally {
    stored.close();
  }
}

export function writeManifest(view: IndexView, manifest: Manifest): void {
  const { paths, segments, segmentOf, documentOf, lengths } = manifest;
  const blocks = new ByteWriter();
  blocks.block(Buffer.from(view.fingerprint));
  blocks.block(Buffer.from([paths, ...segments].join("\n")));
  for (const column of [segmentOf, documentOf, lengths.body, lengths.symbols])
    blocks.block(wordsToBytes(column));
  view.storage.write(getManifestName(view), blocks.view());
}
