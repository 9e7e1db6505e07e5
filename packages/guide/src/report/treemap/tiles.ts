import { compareText } from "@gromit/text/internal";
import { type Box, squarify, sumLines } from "./squarify.js";

export const HEADING_HEIGHT = 17;
const PADDING = 3;
/** In square pixels. These bound the number of tiles by the picture's size, whatever the repository's. */
const MIN_TILE_AREA = 450;
const MIN_OPEN_AREA = 8000;
const MIN_OPEN_SIDE = 48;

export interface File {
  readonly path: string;
  readonly lines: number;
  readonly commits: number;
}

interface Group {
  /** Below its parent. A folder's ends with a slash. */
  readonly name: string;
  readonly path: string;
  readonly lines: number;
  readonly files: readonly File[];
}

export interface Tile extends Group, Box {
  /** It is a frame with a heading, around the tiles that follow it. */
  readonly isOpen: boolean;
}

/** Tiles for files below `folder`. A folder too small to open is one tile, and so are a folder's crumbs. */
export function layOutTiles(files: readonly File[], box: Box, folder = ""): Tile[] {
  const minLines = (sumLines(files) * MIN_TILE_AREA) / (box.width * box.height);
  const groups = groupChildren(folder, files);
  const crumbs = groups.filter(({ lines }) => lines < minLines);
  const parts = crumbs.length > 1 ? [...groups.slice(0, -crumbs.length), merge(crumbs, folder)] : groups;

  return squarify(parts, box).flatMap(([group, { x, y, width, height }]) => {
    const isOpen =
      group.name.endsWith("/") && width * height >= MIN_OPEN_AREA && Math.min(width, height) >= MIN_OPEN_SIDE;
    const inside = {
      x: x + PADDING,
      y: y + HEADING_HEIGHT,
      width: width - PADDING * 2,
      height: height - HEADING_HEIGHT - PADDING,
    };
    return [
      { ...group, x, y, width, height, isOpen },
      ...(isOpen ? layOutTiles(group.files, inside, group.path) : []),
    ];
  });
}

/** Largest first. A folder that holds only one thing is passed through, as `src/main/java/` is. */
function groupChildren(folder: string, files: readonly File[]): Group[] {
  const byName = new Map<string, File[]>();
  for (const file of files) {
    const name = file.path.slice(folder.length, file.path.indexOf("/", folder.length) + 1 || undefined);
    const own = byName.get(name) ?? [];
    own.push(file);
    byName.set(name, own);
  }
  return [...byName.values()]
    .map((own) => {
      const path = own.map((file) => file.path).reduce(sharedFolder);
      return { name: path.slice(folder.length), path, lines: sumLines(own), files: own };
    })
    .sort((left, right) => right.lines - left.lines || compareText(left.path, right.path));
}

function sharedFolder(left: string, right: string): string {
  let length = 0;
  while (length < left.length && left[length] === right[length]) length++;
  return left.slice(0, left.slice(0, length).lastIndexOf("/") + 1);
}

function merge(crumbs: readonly Group[], folder: string): Group {
  const files = crumbs.flatMap((crumb) => crumb.files);
  return { name: `+${files.length}`, path: `${folder}…`, lines: sumLines(files), files };
}
