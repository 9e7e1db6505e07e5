import { getFolder } from "@gromit/text/internal";
import { readOpening } from "@gromit/text/internal/prose";
import type { Extractor } from "../contract.js";

/** Where GitHub looks for a README, other than the root, is `.github` and `docs`. */
const FOLDERS = [".", ".github", "docs"];

export const readmeExtractor: Extractor = {
  name: "readme",
  version: "4",
  inputs: ["{,.github/,docs/}README{,.md,.mdx,.markdown,.rst,.txt,.adoc,.asciidoc,.rdoc}"],

  async extract({ repo }) {
    const listIn = (folder: string) => repo.files.filter(({ path }) => getFolder(path) === folder);
    // Beside the root's README, one in another folder is about that folder.
    const readmes = FOLDERS.map(listIn).find((files) => files.length > 0) ?? [];
    for (const { path } of readmes) {
      const opening = readOpening((await repo.readText(path)) ?? "", path);
      if (!opening) continue;
      const { summary, ...lines } = opening;
      return [{ kind: "purpose", content: summary, evidence: [{ path, ...lines }] }];
    }
    return [];
  },
};
