import type { FactDraft, Finding, ListedFile } from "@gromit/fact/contract";
import { isProductCode } from "@gromit/fact/internal/drafts";
import type { Churn } from "../history/churn.js";
import { changedTogether, type FindCompanions } from "./companions.js";
import { oftenFixed } from "./fixes.js";
import { migrations } from "./migrations.js";

/** A guide has room for the first few of each kind. The rest are for packets about their files. */
const SHOWN = {
  oftenFixed: { first: 5, most: 20 },
  hubs: { first: 3, most: 6 },
  cycles: { first: 2, most: 5 },
  changedTogether: { first: 2, most: 10 },
  untested: { first: 2, most: 6 },
  migrations: { first: 1, most: 1 },
};

type Kind = keyof typeof SHOWN;

/** The risks that the list of files and the history are enough to tell. */
export type HistoryRisks = Record<"oftenFixed" | "changedTogether" | "migrations", Finding[]>;

export function findHistoryRisks(
  files: readonly ListedFile[],
  churn: Churn,
  findCompanions: FindCompanions,
): HistoryRisks {
  const sources = files.filter(isProductCode);
  return {
    oftenFixed: oftenFixed(sources, churn).slice(0, SHOWN.oftenFixed.most),
    changedTogether: changedTogether(sources, churn, findCompanions).slice(0, SHOWN.changedTogether.most),
    migrations: migrations(files),
  };
}

export function chooseRisks(found: Readonly<Record<Kind, readonly Finding[]>>): FactDraft[] {
  const kinds = Object.keys(SHOWN) as Kind[];
  return [
    ...kinds.flatMap((kind) => found[kind].slice(0, SHOWN[kind].first)),
    ...kinds.flatMap((kind) => found[kind].slice(SHOWN[kind].first, SHOWN[kind].most)),
  ].map((risk) => ({ ...risk, kind: "risk" }));
}
