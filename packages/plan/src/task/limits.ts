export const LIMITS = {
  proposed: 5,
  challenges: 2,
  children: 16,
  depth: 12,
  paths: 100,
  label: 200,
  /** Room for an objective or a message with a log pasted into it. */
  text: 100_000,
} as const;
