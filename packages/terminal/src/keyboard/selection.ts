import type { Key } from "./key.js";

/**
 * The option of a question that is selected after a key. Only ↑ and ↓ select one, and typing or pasting
 * takes that back, so no text and no Enter that follows a text can answer.
 */
export function moveSelection(
  selected: number | undefined,
  { name }: Key,
  count: number,
): number | undefined {
  if (name === "down") return selected === undefined ? 0 : Math.min(count - 1, selected + 1);
  if (name === "up") return selected === undefined ? count - 1 : Math.max(0, selected - 1);
  return undefined;
}
