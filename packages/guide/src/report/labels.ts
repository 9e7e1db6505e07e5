import { printableLine } from "@gromit/text/internal";

/** The width of a monospaced character, as a part of the font size, with a little to spare. */
const ADVANCE = 0.61;

/** There is no browser here to measure with, so pictures set their labels in a monospaced font. */
export function estimateWidth(text: string, fontSize: number): number {
  const columns = [...text].reduce((sum, character) => sum + (character >= "\u2e80" ? 2 : 1), 0);
  return columns * fontSize * ADVANCE;
}

/** A name within `width`, with an ellipsis at the end that was cut. */
export function fitLabel(name: string, width: number, fontSize: number, cut: "start" | "end"): string {
  const text = printableLine(name);
  if (estimateWidth(text, fontSize) <= width) return text;
  for (let length = Math.floor(width / (fontSize * ADVANCE)); length > 0; length--) {
    const label =
      cut === "start" ? `…${[...text].slice(-length).join("")}` : `${[...text].slice(0, length).join("")}…`;
    if (estimateWidth(label, fontSize) <= width) return label;
  }
  return "";
}
