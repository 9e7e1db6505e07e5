import type { Architecture, Statement } from "@gromit/fact/contract";
import { describeModule } from "@gromit/fact/internal";
import { inlineCode, listSome, plural } from "@gromit/text/internal";
import { type ModuleGraph, moduleGraph } from "../module-graph.js";
import { type Item, type List, measureLines } from "./fit.js";
import { createList, shortened, statementItem } from "./lists.js";
import { toMermaid } from "./mermaid.js";

const MAX_NODES = 12;
const EDGES_PER_NODE = 2;
const MAX_GRAPH_TOKENS = 380;
const MAX_NAMED_MODULES = 10;
const MAX_NAMES_TOKENS = 100;

export function architectureSection(architecture: Architecture): { lists: List[]; fixed: string[] } {
  const graph = smallGraph(architecture, MAX_NODES);
  return {
    lists: [
      moduleList(architecture, graph),
      createList("entry point", architecture.components.map(statementItem), { most: 6, weight: 1 }),
      createList("note", noteItems(architecture.notes), { most: 15, weight: 3 }),
    ],
    fixed: graphLines(graph),
  };
}

/** Long paths make for fewer nodes. */
function smallGraph(architecture: Architecture, nodes: number): ModuleGraph {
  const graph = moduleGraph(architecture, { nodes, edges: nodes * EDGES_PER_NODE });
  return measureLines(graphLines(graph)) <= MAX_GRAPH_TOKENS ? graph : smallGraph(architecture, nodes - 1);
}

function graphLines(graph: ModuleGraph): string[] {
  if (graph.edges.length === 0) return [];
  const left = graph.omitted > 0 ? ` (${plural(graph.omitted, "more arrow")} left out)` : "";
  return ["", `Which module imports which${left}:`, "", toMermaid(graph)];
}

function moduleList({ modules, dependencies }: Architecture, graph: ModuleGraph): List {
  // Naming only the imports that a module's arrows leave out would make its weakest look like its main ones.
  const undrawn = dependencies.filter(({ from }) => !graph.edges.some((edge) => edge.from === from));
  const paths = new Map<Item, string>();
  for (const module of modules.filter(({ role }) => role === "source")) {
    // A Go module's name is a long address that ends in its path.
    const name = module.name.endsWith(`/${module.path}`) ? module.path : module.name;
    const described = { ...module, name, description: citePurpose(module) };
    const fuller = describeModule(described, { dependencies: undrawn });
    // A purpose says more than the names of files do.
    const text = module.description
      ? describeModule({ ...described, key_files: [] }, { dependencies: [] })
      : fuller;
    paths.set({ text, fuller, rank: -module.files }, module.path);
  }
  return {
    items: [...paths.keys()],
    most: 25,
    weight: 10,
    more(left) {
      const names = left.map((item) => inlineCode(paths.get(item) ?? ""));
      for (let named = MAX_NAMED_MODULES; named > 0; named--) {
        const line = `- Other modules: ${listSome(names, named)}.`;
        if (measureLines([line]) <= MAX_NAMES_TOKENS) return line;
      }
      return `- And ${plural(left.length, "more module")}.`;
    },
  };
}

function citePurpose({ description, source, path }: Architecture["modules"][number]): string {
  if (description === "" || source === path) return shortened(description);
  return `${shortened(description).replace(/(?<!\.)\.$/, "")} (${inlineCode(source)})`;
}

/** Sources take turns, so that a plugin with hundreds of facts can't hide another's one. */
function noteItems(notes: readonly Statement[]): Item[] {
  const turns = new Map<string, number>();
  return notes.map((note) => {
    const rank = turns.get(note.source) ?? 0;
    turns.set(note.source, rank + 1);
    return { ...statementItem(note), rank };
  });
}
