import { GromitError } from "@gromit/errors";
import { hashOf } from "@gromit/fact/internal/plain";
import { folderOf } from "@gromit/text/internal";
import type { Analyze, IndexedFile, IndexView } from "../contract.js";
import { createSegmentBuilder } from "../segment/builder.js";
import { stemOf } from "../terms/terms.js";
import { compact } from "./compact.js";
import { readManifest, writeManifest } from "./manifest.js";
import { type Placement, placeFiles } from "./placement.js";
import { INDEX_VERSION, SegmentStore } from "./segment-store.js";

/**
 * Brings the stored index up to a view's files. Only content that no segment holds is analysed.
 * Gives the fingerprint that it is stored under, which is the view's only if no file is `incomplete`.
 */
export async function updateStore(
  view: IndexView,
  analyze: Analyze,
): Promise<{ fingerprint: string; incomplete: string[] }> {
  const store = new SegmentStore(view.storage);
  let { files } = view;
  async function addMissing(placement: Placement): Promise<Placement> {
    if (placement.missing.length === 0) return placement;
    const oneForEachKey = new Map(listFiles(files, placement.missing).map((file) => [file.key, file]));
    for (const bytes of await analyze([...oneForEachKey.values()])) store.add(bytes);
    return placeFiles(files, store.segments, placement);
  }

  try {
    store.load();
    let placement = await addMissing(
      placeFiles(files, store.segments, readManifest(view, { anyFiles: true })),
    );
    const failed = new Set(listFiles(files, placement.missing).filter(({ fallbackKey }) => fallbackKey));
    if (failed.size > 0) {
      files = files.map((file) => (failed.has(file) ? { ...file, key: file.fallbackKey } : file));
      placement = await addMissing(placeFiles(files, store.segments, placement));
    }
    if (compact(store, placement)) placement = placeFiles(files, store.segments, placement);

    const [lost] = listFiles(files, placement.missing);
    if (lost)
      throw new GromitError("CACHE_DAMAGED", `The index has lost ${lost.path}.`, {
        remedy: "Update it again.",
      });
    const incomplete = [...failed].map(({ path }) => path);
    const fingerprint =
      failed.size > 0 ? `${view.fingerprint} without ${hashOf(incomplete)}` : view.fingerprint;
    writeManifest({ ...view, fingerprint }, { ...placement, paths: savePaths(view) });
    return { fingerprint, incomplete };
  } finally {
    store.close();
  }
}

function listFiles(files: readonly IndexedFile[], places: readonly number[]): IndexedFile[] {
  return places.flatMap((place) => files[place] ?? []);
}

/** Named by the paths themselves, so that an edit, which changes none, costs nothing here. */
function savePaths({ storage, folder, files, pathsFingerprint }: IndexView): string {
  const name = hashOf(`${INDEX_VERSION}\0${pathsFingerprint ?? files.map(({ path }) => path).join("\0")}`);
  const saved = storage.list(`${folder}/paths`);
  if (!saved.includes(name)) {
    const builder = createSegmentBuilder();
    for (const { path } of files) {
      const definitions = [{ name: stemOf(path), start_line: 1, end_line: 1 }];
      builder.add({ key: "", text: folderOf(path), definitions });
    }
    storage.write(`${folder}/paths/${name}`, builder.finish());
  }
  for (const old of saved) if (old !== name) storage.remove(`${folder}/paths/${old}`);
  return `${folder}/paths/${name}`;
}
