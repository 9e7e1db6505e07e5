import { type Definition, formatNamedSite, formatSite, type Site, type Truth } from "./truth.js";

export interface ReportedUse extends Site {
  readonly certainty: "resolved" | "possible";
}

/** Each line is in one list at most, however often the name is on it. */
export interface Score {
  /** Resolved, and a use. */
  readonly right: readonly Site[];
  /** Resolved, but the compiler says otherwise. */
  readonly wrong: readonly Site[];
  /** Resolved, where the compiler has nothing to say. */
  readonly unjudged: readonly Site[];
  /** A use that was only called possible. */
  readonly possible: readonly Site[];
  /** A use that wasn't reported. */
  readonly missed: readonly Site[];
  /** Called possible, and not known to be a use. It isn't scored, but shows the price of that recall. */
  readonly extra: readonly Site[];
}

/** Each is undefined if there is nothing to divide by. */
export interface Rates {
  readonly precision?: number;
  readonly recall?: number;
  readonly recallWithPossible?: number;
}

export function createScorer(truth: Pick<Truth, "files" | "unresolved">) {
  const seen = new Set(truth.files);
  const unresolved = new Set(truth.unresolved.map(formatNamedSite));

  return ({ name, uses }: Definition, reported: readonly ReportedUse[]): Score => {
    const actual = indexSites(uses);
    const found = indexSites(reported);
    const resolved = indexSites(reported.filter(({ certainty }) => certainty === "resolved"));
    const isJudged = (site: Site) =>
      seen.has(site.path) && !unresolved.has(formatNamedSite({ ...site, name }));
    const unconfirmed = subtract(resolved, actual);
    return {
      right: uses.filter((site) => resolved.has(formatSite(site))),
      wrong: unconfirmed.filter(isJudged),
      unjudged: unconfirmed.filter((site) => !isJudged(site)),
      possible: subtract(actual, resolved).filter((site) => found.has(formatSite(site))),
      missed: subtract(actual, found),
      extra: subtract(found, resolved).filter((site) => !actual.has(formatSite(site))),
    };
  };
}

export function countSites(scores: readonly Score[], verdict: keyof Score): number {
  return scores.reduce((sum, score) => sum + score[verdict].length, 0);
}

/** Every use counts alike, so a much used definition weighs more. */
export function poolRates(scores: readonly Score[]): Rates {
  const right = countSites(scores, "right");
  const possible = countSites(scores, "possible");
  const uses = right + possible + countSites(scores, "missed");
  return {
    precision: divide(right, right + countSites(scores, "wrong")),
    recall: divide(right, uses),
    recallWithPossible: divide(right + possible, uses),
  };
}

/** Every definition counts alike. One with no judged answer has no precision. */
export function averageRates(scores: readonly Score[]): Rates {
  const each = scores.map((score) => poolRates([score]));
  function average(rate: keyof Rates): number | undefined {
    const values = each.flatMap((rates) => rates[rate] ?? []);
    const total = values.reduce((sum, value) => sum + value, 0);
    return divide(total, values.length);
  }
  return {
    precision: average("precision"),
    recall: average("recall"),
    recallWithPossible: average("recallWithPossible"),
  };
}

const divide = (part: number, whole: number) => (whole === 0 ? undefined : part / whole);

function indexSites(sites: readonly Site[]): Map<string, Site> {
  return new Map(sites.map(({ path, line }) => [formatSite({ path, line }), { path, line }]));
}

function subtract(sites: Map<string, Site>, others: Map<string, Site>): Site[] {
  return [...sites].flatMap(([key, site]) => (others.has(key) ? [] : [site]));
}
