import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { GromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import { getFolder } from "@gromit/text/internal";
import type { Analyze, IndexedFile, IndexView } from "../contract.js";
import { createSegmentBuilder } from "../segment/builder.js";
import { getPathStem } from "../terms/terms.js";
import { compact } from "./compact.js";
import { readManifest, writeManifest } from "./manifest.js";
import { dropUnusedSegments, type Placement, placeFiles, readLengths } from "./placement.js";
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
  const fallingBack = new Set<number>();
  function describeFile(place: number): IndexedFile {
    const { path = "", role = "data", ...given } = view.files[place] ?? {};
    const { key, fallbackKey }: Pick<IndexedFile, "key" | "fallbackKey"> = view.findKeys?.(place) ?? given;
    return { path, role, key: fallingBack.has(place) ? fallbackKey : key, fallbackKey };
  }
  const files = { count: view.files.length, findKey: (place: number) => describeFile(place).key };
  const placeAgain = (placement: Placement) =>
    placeFiles(files, store.segments, { ...placement, doubtful: placement.missing });

  async function addMissing(placement: Placement): Promise<Placement> {
    if (placement.missing.length === 0) return placement;
    const oneForEachKey = new Map(placement.missing.map(describeFile).map((file) => [file.key, file]));
    for (const bytes of await analyze([...oneForEachKey.values()])) store.add(bytes);
    return placeAgain(placement);
  }

  try {
    store.load();
    const beforeEdits = readManifestBeforeEdits(view);
    const earlier = beforeEdits ?? readManifest(view, { anyFiles: true });
    let [placement, paths] = await Promise.all([
      addMissing(placeFiles(files, store.segments, earlier)),
      // By the next turn, any workers are busy with the files.
      yieldToEventLoop().then(() => savePaths(view)),
    ]);
    for (const place of placement.missing) if (describeFile(place).fallbackKey) fallingBack.add(place);
    if (fallingBack.size > 0) placement = await addMissing(placeAgain(placement));
    if (compact(store, placement, { isAfterEdits: beforeEdits !== undefined }))
      placement = placeAgain(placement);

    const [lost] = placement.missing.map(describeFile);
    if (lost)
      throw new GromitError("CACHE_DAMAGED", `The index has lost ${lost.path}.`, {
        remedy: "Update it again.",
      });
    const incomplete = [...fallingBack]
      .sort((left, right) => left - right)
      .map((place) => describeFile(place).path);
    const fingerprint =
      incomplete.length > 0 ? `${view.fingerprint} without ${shortHash(incomplete)}` : view.fingerprint;
    const lengths = readLengths(placement, store.segments, fallingBack.size > 0 ? undefined : beforeEdits);
    writeManifest({ ...view, fingerprint }, { ...dropUnusedSegments(placement), lengths, paths });
    return { fingerprint, incomplete };
  } finally {
    store.close();
  }
}

function readManifestBeforeEdits(view: IndexView) {
  const { edited } = view;
  const manifest = edited && readManifest({ ...view, fingerprint: edited.sinceFingerprint });
  return manifest && { ...manifest, doubtful: edited.files };
}

/** Named by the paths themselves, so that an edit, which changes none, costs nothing here. */
function savePaths({ storage, folder, files, pathsFingerprint }: IndexView): string {
  const name = shortHash(`${INDEX_VERSION}\0${pathsFingerprint ?? files.map(({ path }) => path).join("\0")}`);
  const saved = storage.list(`${folder}/paths`);
  if (!saved.includes(name)) {
    const builder = createSegmentBuilder();
    for (const { path } of files) {
      const definitions = [{ name: getPathStem(path), start_line: 1, end_line: 1 }];
      builder.add({ key: "", text: getFolder(path), definitions });
    }
    storage.write(`${folder}/paths/${name}`, builder.finish());
  }
  for (const old of saved) if (old !== name) storage.remove(`${folder}/paths/${old}`);
  return `${folder}/paths/${name}`;
}
