import { collectStems } from "@gromit/text/internal";
import type { Approach } from "../contract.js";

/** Of the shorter one's words, so that padding a rejected approach doesn't make it new. */
const MOSTLY = 0.6;

/** The same paths, and mostly the same words. */
export function isSameApproach(left: Approach, right: Approach): boolean {
  const listPaths = ({ touchedPaths }: Approach) =>
    touchedPaths
      .map((path) => path.toLowerCase())
      .sort()
      .join("\n");
  if (listPaths(left) !== listPaths(right)) return false;
  const listWords = ({ label, rationale }: Approach) => collectStems(`${label} ${rationale}`);
  const [one, other] = [listWords(left), listWords(right)];
  const shared = [...one].filter((word) => other.has(word)).length;
  return (
    shared >= MOSTLY * Math.max(1, Math.min(one.size, other.size)) ||
    (left.label === right.label && one.size === 0)
  );
}
