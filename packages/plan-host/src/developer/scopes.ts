import * as plan from "@gromit/plan/internal";

/** What a run works on. It is asked again after each step. */
export type Scope = (task: plan.PlanTask) => {
  readonly nodes: readonly plan.PlanNode[];
  readonly requests?: readonly plan.PlanRequest[];
  /** The uses whose files join the plan. Without them, only those in the files of `nodes` are mended. */
  readonly usesToInclude?: readonly plan.UseObligation[];
};

export const scopeEverything: Scope = (task) => ({
  nodes: plan.listSubtree(task),
  requests: plan.listOpenRequests(task),
  usesToInclude: plan.listOpenUses(task),
});

/** With the nodes elsewhere that its requests bear on. */
export function scopeSubtree(nodeId: string | undefined): Scope {
  const gather = createGatherer();
  let isFirst = true;
  return (task) => {
    const top = nodeId ?? task.rootNodeId;
    // An unknown node is an error at the start. Later, a request has dropped it.
    const requests = isFirst || top in task.nodes ? plan.listOpenRequests(task, top) : [];
    isFirst = false;
    return { nodes: gather(task, [top, ...listWaitingNodes(requests)]), requests };
  };
}

export function scopeRequest(requestId: string): Scope {
  const gather = createGatherer();
  return (task) => {
    const requests = plan.listOpenRequests(task).filter(({ id }) => id === requestId);
    return { nodes: gather(task, listWaitingNodes(requests)), requests };
  };
}

export function scopeUses(paths: readonly string[]): Scope {
  return (task) => ({
    nodes: paths
      .flatMap((path) => plan.findFileNode(task, path) ?? [])
      .flatMap(({ id }) => plan.listSubtree(task, id)),
    usesToInclude: plan.listOpenUses(task).filter(({ use }) => paths.includes(use.path)),
  });
}

/** Gives the subtrees of all the nodes that it was ever given, as a request forgets a node once that has changed. */
function createGatherer() {
  const ids = new Set<string>();
  return (task: plan.PlanTask, more: readonly string[]): plan.PlanNode[] => {
    for (const id of more) ids.add(id);
    const nodes = [...ids].filter((id) => id in task.nodes).flatMap((id) => plan.listSubtree(task, id));
    return [...new Set(nodes)];
  };
}

function listWaitingNodes(requests: readonly plan.PlanRequest[]): string[] {
  return requests.flatMap(({ waiting }) => waiting.map(({ nodeId }) => nodeId));
}
