import { readOpening } from "@gromit/text/internal/prose";
import type { Extractor } from "../contract.js";

export const readmeExtractor: Extractor = {
  name: "readme",
  version: "3",
  inputs: ["README", "README.{md,markdown,rst,txt}"],

  async extract({ repo }) {
    const path = repo.files.find(({ skipped }) => !skipped)?.path;
    const opening = path && readOpening((await repo.readText(path)) ?? "");
    if (!opening) return [];
    return [
      { kind: "purpose", content: opening.summary, evidence: [{ path, start_line: opening.start_line }] },
    ];
  },
};
