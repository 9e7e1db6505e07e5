import { plural } from "@gromit/text/internal";
import { type Content, type Html, html } from "../html.js";
import { fitLabel } from "../labels.js";
import type { Box } from "./squarify.js";
import { type File, HEADING_HEIGHT, layOutTiles, type Tile } from "./tiles.js";

/** A wide map is unreadable once it is scaled down to a phone, so the style sheet picks between two. */
const SHAPES = { wide: { width: 1040, height: 560 }, narrow: { width: 340, height: 520 } };
const FONT_SIZE = 11;
const INSET = 4;
const MIN_LABEL_LENGTH = 7;
const HEATS = 5;

/** The least commits of each heat above the coldest. They grow by squares, since few files are very busy. */
export function heatSteps(files: readonly File[]): number[] {
  const busiest = files.reduce((most, { commits }) => Math.max(most, commits), 0);
  const steps = Array.from({ length: HEATS }, (_, at) => 1 + Math.floor(busiest * (at / HEATS) ** 2));
  return busiest === 0 ? [] : [...new Set(steps)];
}

export function drawTreemap(files: readonly File[], steps: readonly number[]): Html {
  const maps = Object.entries(SHAPES).map(
    ([shape, size]) =>
      html`<svg class="${shape}" viewBox="0 0 ${size.width} ${size.height}" font-size="${FONT_SIZE}" role="img"
      aria-label="A treemap of ${plural(files.length, "file")}. The table below lists the busiest."
      >${layOutTiles(files, { x: 0, y: 0, ...size }).map((tile) => drawTile(tile, steps))}</svg>`,
  );
  return html`${maps}`;
}

export function drawLegend(steps: readonly number[]): Html {
  const ranges = [0, ...steps].map((least, heat) => {
    const next = steps[heat];
    const range = next === undefined ? `${least}+` : next - 1 === least ? least : `${least}–${next - 1}`;
    return html`<span><i class="heat-${heat}"></i>${range}</span> `;
  });
  return html`<span class="legend">Commits ${ranges}</span>`;
}

function drawTile(tile: Tile, steps: readonly number[]): Html {
  const { name, path, lines, files, isOpen } = tile;
  const [x, y] = [Math.round(tile.x), Math.round(tile.y)];
  const [width, height] = [Math.round(tile.x + tile.width) - x, Math.round(tile.y + tile.height) - y];
  // By lines, so that a folder has the colour that its files would blur into.
  const commits = Math.round(files.reduce((sum, file) => sum + file.commits * file.lines, 0) / lines);
  const size = plural(lines, "line");
  const details =
    files.length === 1
      ? `${size}, ${plural(commits, "commit")}`
      : `${plural(files.length, "file")}, ${size}, typically ${plural(commits, "commit")} each`;

  const look = isOpen ? "frame" : `mark heat-${steps.filter((least) => commits >= least).length}`;
  return html`<g class="${look}"><title>${path}: ${details}</title>
    <rect x="${x}" y="${y}" width="${width}" height="${height}"/>${drawLabel(name, { x, y, width, height }, !isOpen)}</g>`;
}

/** Across the top, or else down the side of a tall tile. A stump of a name is left out. */
function drawLabel(name: string, { x, y, width, height }: Box, mayTurn: boolean): Content {
  const cut = name.slice(0, -1).includes("/") ? "start" : "end";
  const within = (length: number, depth: number) => {
    const label = depth >= HEADING_HEIGHT ? fitLabel(name, length - INSET * 1.5, FONT_SIZE, cut) : "";
    return label.length >= Math.min(name.length, MIN_LABEL_LENGTH) && label;
  };
  const across = within(width, height);
  if (across) return html`<text x="${x + INSET}" y="${y + FONT_SIZE + 2}">${across}</text>`;
  const down = mayTurn && within(height, width);
  return down && html`<text transform="translate(${x + INSET + 1} ${y + INSET}) rotate(90)">${down}</text>`;
}
