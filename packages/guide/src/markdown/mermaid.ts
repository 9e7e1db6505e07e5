import { capitalize, fence, getFileName } from "@gromit/text/internal";
import type { ModuleGraph } from "../module-graph.js";

const MAX_ID_LENGTH = 16;
/** Mermaid reads a label as Markdown and HTML, in which these mean nothing between letters or digits. */
const UNSAFE = /[^\p{L}\p{M}\p{N}/._ -]|(?<![\p{L}\p{M}\p{N}])[._ -]|[._ -](?![\p{L}\p{N}])/gu;
/** These two make a link and a statement, even inside quotes. */
const KEYWORD_END = /(?<=www)\.|(?<=direction) /gi;

export function toMermaid({ nodes, edges }: ModuleGraph): string {
  const ids = new Map<string, string>();
  for (const path of nodes) {
    const id = toNodeId(path);
    ids.set(path, [...ids.values()].includes(id) ? `${id}${ids.size}` : id);
  }
  const arrows = nodes.flatMap((path) => {
    const targets = edges.filter(({ from }) => from === path).map(({ to }) => ids.get(to));
    return targets.length > 0 ? `${ids.get(path)} --> ${targets.join(" & ")}` : [];
  });
  const labels = nodes.map((path) => `${ids.get(path)}["${toNodeLabel(path)}"]`);
  return fence(["graph TD", ...labels, ...arrows].join("\n"), "mermaid");
}

/** A word, since agents read the source. It is capitalised because Mermaid's keywords, such as `end`, are not. */
function toNodeId(path: string): string {
  const letters =
    getFileName(path)
      .replace(/[^a-z]/gi, "")
      .slice(-MAX_ID_LENGTH) || "module";
  return capitalize(letters.toLowerCase());
}

function toNodeLabel(path: string): string {
  const entity = (character: string) => `#${character.codePointAt(0)};`;
  return path === "." ? "the root" : path.replace(UNSAFE, entity).replace(KEYWORD_END, entity);
}
