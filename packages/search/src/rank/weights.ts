import type { FileRole } from "@gromit/fact/contract";

/** BM25F: how much one occurrence counts in each field. */
export const FIELD_WEIGHTS = { folder: 8, name: 8, symbols: 3, body: 1 };
export const SATURATION = 2;
export const LENGTH_NORMALIZATION = 0.75;

/** Each signal is scaled to at most 1 before it is weighed. */
export const SIGNAL_WEIGHTS = { text: 1, title: 1, mention: 1, size: 0.3 };

export const ROLE_FACTORS: Record<FileRole, number> = {
  source: 1,
  config: 0.6,
  test: 0.5,
  docs: 0.5,
  example: 0.45,
  data: 0.35,
  generated: 0.3,
  vendored: 0.3,
};

/** For a role that the query asks about. */
export const WANTED_ROLE_FACTOR = 1.25;

/** Within one file: how much a definition's name counts, and how fast a term loses worth as more passages have it. */
export const PASSAGE_TITLE_WEIGHT = 3;
export const SPREAD_PENALTY = 0.4;
