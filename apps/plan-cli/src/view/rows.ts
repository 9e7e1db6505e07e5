import { listOpenUses, listSubtree, type PlanNode, type PlanTask } from "@gromit/plan/internal";
import { compareText, foldersAbove, getFileName, getFolder, indexBy } from "@gromit/text/internal";

export interface Row {
  /** A path, or the id of a node that has none of its own. */
  readonly key: string;
  readonly path: string;
  readonly label: string;
  readonly depth: number;
  readonly node?: PlanNode;
  /** Only for a folder. */
  readonly isOpen?: boolean;
  /** How many open uses its file has. */
  readonly uses?: number;
  /** It stands for what the plan leaves alone in the folder `path`. */
  readonly isFold?: boolean;
}

const MAX_UNFOLDED = 4;

/** The repository's tree with the plan laid over it. A folder is open if the plan reaches it, unless it was toggled. */
export function listRows(
  files: readonly string[],
  task: PlanTask | undefined,
  toggled: ReadonlyMap<string, boolean>,
): Row[] {
  const nodes = task ? listSubtree(task) : [];
  const placed = nodes.filter(({ kind }) => kind !== "hunk" && kind !== "virtual");
  const planned = new Set(
    nodes.flatMap(({ path, kind }) => [...foldersAbove(path), ...(kind === "virtual" ? [path] : [])]),
  );
  const uses = indexBy(task ? listOpenUses(task) : [], ({ use }) => [use.path]);
  for (const folder of [...uses.keys()].flatMap(foldersAbove)) planned.add(folder);
  const entries = new Map<string, Set<string>>([[".", new Set()]]);
  for (const { path, kind } of nodes) if (kind === "dir" || kind === "virtual") entries.set(path, new Set());
  for (const file of [...files, ...nodes.map(({ path }) => path)]) {
    for (let path = file; path !== "."; path = getFolder(path))
      entries.set(getFolder(path), (entries.get(getFolder(path)) ?? new Set()).add(path));
  }

  function* below(path: string, depth: number): Generator<Row> {
    const inner = entries.get(path);
    const isOpen = inner && (toggled.get(path) ?? (path === "." || planned.has(path)));
    const label = path === "." ? "." : getFileName(path) + (inner ? "/" : "");
    const node = placed.find((each) => each.path === path);
    yield { key: path, path, label, depth, node, isOpen, uses: uses.get(path)?.length };
    if (isOpen === false) return;
    for (const node of nodes.filter((each) => each.path === path && !placed.includes(each)))
      yield {
        key: `#${node.id}`,
        path,
        label: `${node.kind === "hunk" ? "@@" : "*"} ${node.reason}`,
        depth: depth + 1,
        node,
      };
    // In a long folder, the plan's own paths would otherwise be off the screen.
    const isPlanned = (each: string) =>
      planned.has(each) || uses.has(each) || placed.some((node) => node.path === each);
    const rank = (each: string) => (isPlanned(each) ? 0 : 2) + Number(!entries.has(each));
    const children = [...(inner ?? [])].sort(
      (left, right) => rank(left) - rank(right) || compareText(left, right),
    );
    // And so would the planned paths that come after it.
    const others = children.filter((child) => !isPlanned(child));
    const isFolded = path !== "." && !toggled.has(path) && others.length > MAX_UNFOLDED;
    for (const child of isFolded ? children.filter(isPlanned) : children) yield* below(child, depth + 1);
    if (isFolded)
      yield { key: `+${path}/`, path, label: `… ${others.length} more`, depth: depth + 1, isFold: true };
  }
  return [...below(".", 0)];
}
