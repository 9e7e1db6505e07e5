import { hashOf } from "@gromit/fact";
import type { Change, Extractor } from "../../contract.js";
import { recentChurn } from "../../history/churn.js";
import { isProductCode } from "../../structure/product-code.js";
import type { CodeMap } from "../code-map.js";
import { changedTogether } from "./companions.js";
import { importCycles } from "./cycles.js";
import { oftenFixed } from "./fixes.js";
import { widelyImported } from "./hubs.js";
import { migrations } from "./migrations.js";
import { busyAndUntested } from "./untested.js";

export function createRisksExtractor(code: CodeMap, history: readonly Change[]): Extractor {
  return {
    name: "risks",
    version: `2.${code.version}.${hashOf(history.map(({ sha }) => sha).join())}`,
    inputs: ["**"],

    async extract({ repo }) {
      const sources = repo.files.filter(isProductCode);
      const churn = await recentChurn(history, repo);
      // A guide has room for the first few of each kind. The rest are for packets about their files.
      const kinds = [
        { first: 5, most: 20, found: oftenFixed(sources, churn) },
        { first: 3, most: 6, found: widelyImported(sources, code.graph) },
        { first: 2, most: 5, found: await importCycles(sources, repo, code) },
        { first: 2, most: 10, found: changedTogether(sources, churn) },
        { first: 2, most: 6, found: await busyAndUntested(sources, churn, { repo, graph: code.graph }) },
        { first: 1, most: 1, found: migrations(repo.files) },
      ];
      return [
        ...kinds.flatMap(({ found, first }) => found.slice(0, first)),
        ...kinds.flatMap(({ found, first, most }) => found.slice(first, most)),
      ].map((risk) => ({ ...risk, kind: "risk" }));
    },
  };
}
