import type { Architecture } from "@gromit/fact/contract";
import { getFileName, getFolder, plural } from "@gromit/text/internal";
import { type Dependency, moduleGraph } from "../../module-graph.js";
import { type Content, type Html, html } from "../html.js";
import { estimateWidth, fitLabel } from "../labels.js";
import { layOutGraph, type Slot } from "./layout.js";

const MOST = { nodes: 18, edges: 28 };
const NODE = { height: 42, padding: 12, minWidth: 96, maxText: 170 };
const FONT = { name: 13, folder: 10 };
const PITCH = 100;
const ARROWHEAD = 7;
const MARGIN = 8;

/** Each module links to its anchor, and the script finds a module's edges by the same name. */
export function drawGraph(architecture: Architecture, anchors: ReadonlyMap<string, string>): Content {
  const graph = moduleGraph(architecture, MOST);
  const [strongest] = graph.edges;
  if (!strongest) return false;
  // Two modules that import each other share one line, with a head at each end.
  const lines = graph.edges.filter((edge, at) => !graph.edges.slice(0, at).some(isReverseOf(edge)));
  const layout = layOutGraph({ ...graph, edges: lines }, (path) => fitLabels(path).width);
  const routes = [...layout.routes.values()];
  const width = Math.ceil(layout.width) + MARGIN * 2;
  const height = (layout.layers - 1) * PITCH + NODE.height + MARGIN * 2;

  const edges = [...layout.routes].map(([edge, route]) => {
    const { from, to, imports } = edge;
    const back = graph.edges.find(isReverseOf(edge));
    const isUp = (route[0]?.layer ?? 0) > (route[1]?.layer ?? 0);
    const [direction, reverse] = isUp ? ["up", "down"] : ["down", "up"];
    return html`<path class="edge ${direction}" data-ends="${anchors.get(from)} ${anchors.get(to)}" d="${curve(route, routes, !!back)}"
      stroke-width="${(0.7 + 2.5 * Math.sqrt(imports / strongest.imports)).toFixed(1)}" marker-end="url(#${direction})"
      ${back && html`marker-start="url(#${reverse})"`}><title>${describe(edge)}${back && `; ${describe(back)}`}</title></path>`;
  });
  const nodes = [...layout.nodes]
    .sort(([, left], [, right]) => left.layer - right.layer || left.x - right.x)
    .map(([path, slot]) => drawNode(path, slot, anchors.get(path)));
  const arrowheads = ["down", "up"].map(
    (id) => html`<marker id="${id}" viewBox="0 0 8 8" refX="2" refY="4" markerWidth="8" markerHeight="8"
      markerUnits="userSpaceOnUse" orient="auto-start-reverse"><path d="M0 0L8 4L0 8z"/></marker>`,
  );
  return html`<figure><div class="graph"><svg role="group" aria-label="Imports between modules" width="${width}"
    viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}">${arrowheads}${edges}${nodes}</svg></div>
    <figcaption>An arrow points at what is imported, and is thicker where more files import it. One that points up closes a cycle.
    ${graph.omitted > 0 && `The picture leaves out ${plural(graph.omitted, "more arrow")}.`}
    The list gives the number of importing files.</figcaption></figure>`;
}

function isReverseOf({ from, to }: Dependency): (other: Dependency) => boolean {
  return (other) => other.from === to && other.to === from;
}

function describe({ from, to, imports }: Dependency): string {
  return `${from} imports ${to} in ${plural(imports, "file")}`;
}

function fitLabels(path: string) {
  const name = fitLabel(path === "." ? "the root" : getFileName(path), NODE.maxText, FONT.name, "end");
  const folder =
    getFolder(path) === "." ? "" : fitLabel(`${getFolder(path)}/`, NODE.maxText, FONT.folder, "start");
  const text = Math.max(estimateWidth(name, FONT.name), estimateWidth(folder, FONT.folder));
  return { name, folder, width: Math.max(NODE.minWidth, Math.ceil(text) + NODE.padding * 2) };
}

function drawNode(path: string, { x, layer, width }: Slot, anchor: string | undefined): Html {
  const { name, folder } = fitLabels(path);
  return html`<a class="node mark" href="#${anchor}" transform="translate(${Math.round(x)} ${layer * PITCH})"><title>${path}</title>
    <rect x="${-width / 2}" width="${width}" height="${NODE.height}" rx="8"/>
    ${folder !== "" && html`<text class="folder" y="15" font-size="${FONT.folder}">${folder}</text>`}
    <text y="${folder === "" ? 26 : 32}" font-size="${FONT.name}">${name}</text></a>`;
}

/** Straight through each layer, and curved between them. */
function curve(route: readonly Slot[], routes: readonly (readonly Slot[])[], isTwoHeaded: boolean): string {
  let path = "";
  for (const [at, to] of route.entries()) {
    const from = route[at - 1];
    if (!from) continue;
    const isDown = to.layer > from.layer;
    const late = at === 1 && isTwoHeaded ? ARROWHEAD : 0;
    const short = at === route.length - 1 ? ARROWHEAD : 0;
    const [x1, x2] = [placePort(from, to, route, routes), placePort(to, from, route, routes)];
    const y1 = from.layer * PITCH + (isDown ? NODE.height + late : -late);
    const y2 = to.layer * PITCH + (isDown ? -short : NODE.height + short);
    const middle = (y1 + y2) / 2;
    path += `${at === 1 ? "M" : "L"}${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}`;
  }
  return path;
}

/** Edges that meet one side of a module are spread along it, in the order in which they leave. */
function placePort(
  slot: Slot,
  towards: Slot,
  own: readonly Slot[],
  routes: readonly (readonly Slot[])[],
): number {
  const nextOn = (route: readonly Slot[]) => route.find(({ layer }) => layer === towards.layer);
  const sharing = routes
    .filter((route) => route.includes(slot) && nextOn(route))
    .sort((left, right) => (nextOn(left)?.x ?? 0) - (nextOn(right)?.x ?? 0));
  return Math.round(slot.x + slot.width * ((sharing.indexOf(own) + 1) / (sharing.length + 1) - 0.5));
}
