export const LIMITS = {
  proposed: 5,
  challenges: 2,
  children: 16,
  depth: 12,
  paths: 100,
  label: 200,
  text: 10_000,
} as const;
