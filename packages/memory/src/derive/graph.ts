import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { shortHash } from "@gromit/fact/internal/plain";
import {
  type Code,
  decodeImportTable,
  encodeImportTable,
  type ImportEdge,
  type ImportGraph,
  type ImportTable,
  indexSubjects,
  type LocatedImportGraph,
  openImportGraph,
  type SubjectIndex,
  updateImportTable,
} from "@gromit/graph";
import { listAffectedLookups, type Scope } from "@gromit/outline";
import { collectLinks, listLinkedPaths } from "@gromit/outline/internal";
import { jsonCodec } from "@gromit/provenance/engine";
import type { Snapshot } from "@gromit/repo";
import type { Analysis, Session, SessionDerivation, SessionSource } from "./context.js";
import { content, languagePacks, listing, outliner } from "./sources.js";

/** Lets signals through, and the output of git, which waits while its pipe is full. */
const FILES_PER_YIELD = 25;

export const importTable: SessionDerivation<ImportTable> = {
  name: "import-table",
  version: 5,
  inputs: [content, outliner],
  codec: {
    encode: encodeImportTable,
    decode: decodeImportTable,
    stamp: ({ stamp, edgesStamp }) => stamp + edgesStamp,
  },
  async derive({ get, previous, discard }) {
    const [files, analysis] = [await get(content), await get(outliner)];
    const table = await updateImportTable(describeCode(files, analysis), previous());
    if (analysis.hasLostEdges()) discard();
    return table;
  },
};

/** The table as a graph. */
export async function openGraph(session: Session): Promise<LocatedImportGraph> {
  const table = await session.run.get(importTable);
  const { paths, hashes, file } = session.snapshot;
  const analysis = await session.analysis();
  return openImportGraph(table, {
    paths,
    hashes,
    file,
    listImportLines: (path) => listImportLines(analysis, path),
  });
}

/** Which files import which. An edit that only moves lines leaves it as it is. */
export const imports: SessionSource<ImportGraph> = {
  name: "imports",
  stamp: async ({ run, snapshot }) =>
    `${(await run.get(importTable)).edgesStamp} ${snapshot.listingFingerprint}`,
  read: (session) => session.once(openGraph),
};

/** What one file imports, and on which lines. */
export const importEdges: SessionSource<readonly ImportEdge[]> = {
  name: "import-edges",
  stamp: async (session, path) => shortHash(JSON.stringify(await importEdges.read(session, path))),
  read: async (session, path) => (await session.once(openGraph)).edgesOf(path),
};

export const testSubjects: SessionDerivation<SubjectIndex> = {
  name: "test-subjects",
  version: 3,
  inputs: [listing, languagePacks],
  codec: jsonCodec(),
  async derive({ get }) {
    const { isRunnableTest } = await import("@gromit/proof");
    const { table } = await get(languagePacks);
    return indexSubjects(await get(listing), { isRunnableTest, languages: table });
  },
};

const listImportLines = ({ importsOf }: Analysis, path: string) => importsOf(path).map(({ line }) => line);

type Files = Pick<Snapshot, "files" | "paths" | "listingFingerprint" | "hashes" | "readText"> & {
  file(path: string): unknown;
};

/** Joins the graph to the outliner. `scopeOf` may know of files that the analysis doesn't. */
export function describeCode(
  { files, paths, listingFingerprint, hashes, file, readText }: Files,
  analysis: Analysis,
  scopeOf: (path: string) => Scope | undefined = analysis.scopeOf,
): Code {
  const links = collectLinks(files);
  return {
    paths,
    hashes,
    pathsStamp: listingFingerprint,
    // No lookup tells which imports went through a link, so a change to the links has all resolved again.
    version: links.size === 0 ? analysis.version : `${analysis.version} ${shortHash([...links])}`,
    listAffectedLookups: (change) =>
      [change.path, ...listLinkedPaths(change.path, links)].flatMap((path) =>
        listAffectedLookups({ ...change, path }),
      ),
    describeImports: (path) =>
      JSON.stringify(analysis.importsOf(path).map(({ line, ...imported }) => imported)),
    listImportLines: (path) => listImportLines(analysis, path),
    describeScope(path) {
      const described = JSON.stringify(scopeOf(path) ?? {});
      return described === "{}" ? "" : described;
    },
    createResolver(listener) {
      const has = (path: string) => file(path) !== undefined;
      const resolver = analysis.createResolver({ paths, has, readText, scopeOf }, listener);
      let count = 0;
      return async (from) => {
        if (++count % FILES_PER_YIELD === 0) await yieldToEventLoop();
        const firstPlaces = new Map<string, number>();
        for (const [place, imported] of analysis.importsOf(from).entries()) {
          for (const target of await resolver.resolve(from, imported)) {
            if (target !== from && !firstPlaces.has(target)) firstPlaces.set(target, place);
          }
        }
        return [...firstPlaces].map(([path, place]) => ({ path, place }));
      };
    },
  };
}
