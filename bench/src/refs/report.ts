import { readFileSync } from "node:fs";
import { join } from "node:path";
import { table } from "../table.js";
import type { Sampled } from "./sample.js";
import { averageRates, countSites, poolRates, type Rates, type Score } from "./score.js";
import { formatSite, type Site } from "./truth.js";

export interface Outcome {
  readonly definition: Sampled;
  readonly score: Score;
  /** Why `refs` gave no answer. */
  readonly refusal?: string;
}

const VERDICTS = ["right", "wrong", "unjudged", "possible", "missed", "extra"] as const;
const FAULTS = ["wrong", "missed", "possible"] as const;

export function formatSummary(outcomes: readonly Outcome[]): string {
  const scores = outcomes.map(({ score }) => score);
  const namesakes = outcomes.filter(({ definition }) => definition.hasNamesake).map(({ score }) => score);
  const refused = outcomes.filter(({ refusal }) => refusal !== undefined);
  const rates = table([
    ["", "Precision of `resolved`", "Recall of `resolved`", "Recall with `possible`"],
    ["Pooled over uses", ...formatRates(poolRates(scores))],
    ["Mean per definition", ...formatRates(averageRates(scores))],
    ["Pooled, with a namesake", ...formatRates(poolRates(namesakes))],
  ]);
  const counts = table([
    [
      "Definitions",
      "With a namesake",
      "Unanswered",
      "Right",
      "Wrong",
      "Unjudged",
      "Only possible",
      "Missed",
      "Other possible",
    ],
    [
      outcomes.length,
      namesakes.length,
      refused.length,
      ...VERDICTS.map((verdict) => countSites(scores, verdict)),
    ],
  ]);
  return `${rates}\n\n${counts}`;
}

function formatRates({ precision, recall, recallWithPossible }: Rates): string[] {
  return [precision, recall, recallWithPossible].map((rate) =>
    rate === undefined ? "" : (100 * rate).toFixed(1),
  );
}

/** JSON Lines, with a line for each site that is wrong, missed or only possible. */
export function formatDetails(outcomes: readonly Outcome[], checkout: string): string {
  const readLine = ({ path, line }: Site) =>
    readFileSync(join(checkout, path), "utf8").split("\n")[line - 1]?.trim();
  const rows = outcomes.flatMap(({ definition, score, refusal }) => {
    const subject = { name: definition.name, kind: definition.kind, target: formatSite(definition) };
    return FAULTS.flatMap((verdict) =>
      score[verdict].map((site) => ({
        verdict,
        ...subject,
        site: formatSite(site),
        text: readLine(site),
        refusal,
      })),
    );
  });
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}
