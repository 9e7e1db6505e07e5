import type { IndexView } from "../contract.js";
import { bytesToText } from "../segment/bytes.js";
import { INDEX_VERSION } from "./segment-store.js";

/** Says where a view's documents are. The two lists of numbers follow the order of its files. */
export interface Manifest {
  readonly segments: readonly string[];
  /** A segment with one document for each file: its folder as the body, and its name as the symbols. */
  readonly paths: string;
  /** -1 for a file with no content. */
  readonly segmentOf: readonly number[];
  readonly documentOf: readonly number[];
}

const nameIn = (view: IndexView) => `${view.folder}/manifest`;
const stampOf = (view: IndexView) => `${INDEX_VERSION} ${view.fingerprint}`;

/** Undefined unless it was written for exactly these files. */
export function readManifest(view: IndexView): Manifest | undefined {
  const stored = view.storage.open(nameIn(view));
  try {
    const manifest = stored && JSON.parse(bytesToText(stored.read(0, stored.size)));
    return manifest?.stamp === stampOf(view) ? manifest : undefined;
  } finally {
    stored?.close();
  }
}

export function writeManifest(view: IndexView, manifest: Manifest): void {
  view.storage.write(nameIn(view), Buffer.from(JSON.stringify({ stamp: stampOf(view), ...manifest })));
}
