export const LIMITS = {
  proposed: 5,
  challenges: 2,
  children: 16,
  depth: 12,
  paths: 100,
  label: 200,
  /** Of a packet, in tokens, unless the host gives another. */
  budget: 8000,
  /** How often an unusable answer is asked for again. */
  retries: 2,
  /** How often a model may ask memory before it answers, and for how many things each time. */
  lookupRounds: 4,
  lookups: 8,
  /** Room for an objective or a message with a log pasted into it. */
  text: 100_000,
} as const;
