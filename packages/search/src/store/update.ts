import { GromitError } from "@gromit/errors";
import { hashOf } from "@gromit/fact";
import { folderOf } from "@gromit/text";
import type { Analyze, IndexedFile, IndexView } from "../contract.js";
import { createSegmentBuilder } from "../segment/builder.js";
import type { Segment } from "../segment/segment.js";
import { stemOf } from "../terms/terms.js";
import { compact } from "./compact.js";
import { type Manifest, writeManifest } from "./manifest.js";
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
  async function addMissing(files: readonly IndexedFile[]): Promise<void> {
    const oneForEachKey = new Map(findMissing(files, store).map((file) => [file.key, file]));
    if (oneForEachKey.size > 0)
      for (const bytes of await analyze([...oneForEachKey.values()])) store.add(bytes);
  }

  try {
    store.load();
    await addMissing(view.files);
    const failed = new Set(findMissing(view.files, store).filter(({ fallbackKey }) => fallbackKey));
    const files = view.files.map((file) => (failed.has(file) ? { ...file, key: file.fallbackKey } : file));
    if (failed.size > 0) await addMissing(files);

    compact(store, new Set(files.flatMap(({ key }) => key ?? [])));
    const incomplete = [...failed].map(({ path }) => path);
    const fingerprint =
      failed.size > 0 ? `${view.fingerprint} without ${hashOf(incomplete)}` : view.fingerprint;
    writeManifest({ ...view, fingerprint }, { ...locate(files, store.segments), paths: savePaths(view) });
    return { fingerprint, incomplete };
  } finally {
    store.close();
  }
}

function findMissing(files: readonly IndexedFile[], { segments }: SegmentStore): IndexedFile[] {
  const held = new Set(segments.flatMap((segment) => segment.keys()));
  return files.filter(({ key }) => key && !held.has(key));
}

function locate(files: readonly IndexedFile[], segments: readonly Segment[]): Omit<Manifest, "paths"> {
  const places = new Map<string, { segment: number; document: number }>();
  segments.forEach((each, segment) => {
    each.keys().forEach((key, document) => void places.set(key, { segment, document }));
  });
  const located = files.map(({ key, path }) => {
    const place = key ? places.get(key) : { segment: -1, document: 0 };
    if (place) return place;
    throw new GromitError("CACHE_DAMAGED", `The index has lost ${path}.`, { remedy: "Update it again." });
  });
  return {
    segments: segments.map(({ name }) => name),
    segmentOf: located.map(({ segment }) => segment),
    documentOf: located.map(({ document }) => document),
  };
}

/** Named by the paths themselves, so that an edit, which changes none, costs nothing here. */
function savePaths({ storage, folder, files }: IndexView): string {
  const name = hashOf(`${INDEX_VERSION}\0${files.map(({ path }) => path).join("\0")}`);
  const saved = storage.list(`${folder}/paths`);
  if (!saved.includes(name)) {
    const builder = createSegmentBuilder();
    for (const { path } of files) {
      const definitions = [{ name: stemOf(path), start_line: 1, end_line: 1 }];
      builder.add({ key: "", text: folderOf(path), definitions, payload: "" });
    }
    storage.write(`${folder}/paths/${name}`, builder.finish());
  }
  for (const old of saved) if (old !== name) storage.remove(`${folder}/paths/${old}`);
  return `${folder}/paths/${name}`;
}
