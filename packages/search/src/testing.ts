import { createFileCache } from "@gromit/artifact";
import { shortHash } from "@gromit/fact/internal/plain";
import { tempFolder } from "@gromit/testing";
import { onTestFinished } from "vitest";
import type { DefinedName, IndexedFile, IndexView } from "./contract.js";
import { createSegmentBuilder, updateIndex } from "./index.js";

type Texts = Readonly<Record<string, string>>;

const ROLES: readonly (readonly [RegExp, IndexedFile["role"]])[] = [
  [/test/, "test"],
  [/\.md$/, "docs"],
  [/\.(?:yml|json)$/, "config"],
];

/** A definition is `function name` or `class Name`, and ends before the next blank line. */
export function definitionsIn(text: string): DefinedName[] {
  const lines = [...text.split("\n"), ""];
  return lines.flatMap((line, at) =>
    (line.match(/(?<=function |^class )\w+/g) ?? []).map((name) => ({
      name,
      start_line: at + 1,
      end_line: lines.indexOf("", at),
    })),
  );
}

/** For tests: a storage, and a way to index texts in it. */
export function setUp({ findDefinitions = definitionsIn } = {}) {
  const storage = createFileCache({ dir: tempFolder() });
  const analysed: string[] = [];
  function viewOf(texts: Texts, more: Partial<IndexView> = {}): IndexView {
    const files = Object.keys(texts)
      .sort()
      .map((path) => ({
        path,
        role: ROLES.find(([pattern]) => pattern.test(path))?.[1] ?? "source",
        key: shortHash(texts[path]),
      }));
    return { storage, folder: "view", files, fingerprint: shortHash(texts), ...more };
  }
  async function index(texts: Texts, more?: Partial<IndexView>) {
    const opened = await updateIndex(viewOf(texts, more), async (files) => {
      const builder = createSegmentBuilder();
      for (const { path, key = "" } of files) {
        const text = texts[path] ?? "";
        builder.add({ key, text, definitions: findDefinitions(text) });
        analysed.push(path);
      }
      return [builder.finish()];
    });
    onTestFinished(() => opened.close());
    return opened;
  }
  return { storage, analysed, viewOf, index };
}
