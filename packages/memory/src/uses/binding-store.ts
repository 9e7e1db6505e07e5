import { deflateRawSync, inflateRawSync } from "node:zlib";
import { createContentStore } from "@gromit/artifact/internal";
import type { Bindings, BindingsView } from "@gromit/fact/internal";
import { BINDINGS_VERSION, decodeBindings, encodeBindings } from "@gromit/outline/internal/bindings";
import type { Session } from "../derive/context.js";
import { BINDINGS } from "../worktree/layout.js";

/** Bindings by content, shared by all branches and work trees. Only files that were asked about are in it. */
export function openBindingStore({ worktree, snapshot, languages }: Session) {
  const store = createContentStore(worktree.cache, BINDINGS);
  const reader = store.open();
  const added = new Map<string, Bindings>();

  function findKey(path: string): string {
    const outliner = languages.pickOutliner(path);
    return `${snapshot.file(path)?.hash} ${outliner.grammarOf(path)} ${outliner.version} ${BINDINGS_VERSION}`;
  }

  return {
    get(path: string): BindingsView | undefined {
      const stored = reader.get(findKey(path));
      return stored === undefined ? undefined : decodeBindings(decompress(stored));
    },

    add(path: string, bindings: Bindings): void {
      added.set(findKey(path), bindings);
    },

    async close(): Promise<void> {
      reader.close();
      if (added.size === 0) return;
      const encoded = new Map([...added].map(([key, bindings]) => [key, compress(encodeBindings(bindings))]));
      await worktree.exclusively(async () => {
        store.add(encoded);
        store.compact(() => new Set(snapshot.paths.map(findKey)));
      });
    },
  };
}

const compress = (text: string) => deflateRawSync(text, { level: 1 }).toString("base64");
const decompress = (stored: string) => inflateRawSync(Buffer.from(stored, "base64")).toString();
