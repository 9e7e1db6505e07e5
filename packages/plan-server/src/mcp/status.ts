import {
  listInstructions,
  listOpenRequests,
  listOpenUses,
  listSubtree,
  MAX_USES_SHOWN,
  nodeDetail,
  type PlanTask,
} from "@gromit/plan/internal";

/** All that an agent needs for its next step, without the patches. */
export function describeStatus(task: PlanTask, nodeId?: unknown): string {
  const { id: taskId, revision, objective, lockedPaths, allowedPaths } = task;
  const some = <T>(list: readonly T[]) => (list.length > 0 ? list : undefined);
  const nodes = listSubtree(task, nodeId as string | undefined).map(({ id }, at) => {
    const {
      parentId,
      kind,
      path,
      status,
      reason,
      challengesLeft,
      candidates,
      constraints,
      obligations,
      diff,
    } = nodeDetail(task, id);
    return {
      ...{
        id,
        parentId,
        kind,
        path,
        status,
        reason,
        patch: diff?.state,
        requestedChanges: some(listInstructions(task, id)),
        challengesLeft: challengesLeft || undefined,
      },
      candidates: some(candidates.map(({ nodeId: _, ...candidate }) => candidate)),
      constraints: some(constraints.filter((each) => at === 0 || each.nodeId === id).map(({ text }) => text)),
      obligations: some(
        obligations
          .filter(({ use }) => !use)
          .map(({ description, command, status, output }) => ({
            description,
            command,
            status,
            output,
          })),
      ),
    };
  });
  const rejected = some(
    Object.values(task.candidates).filter((each) => each.status === "rejected" && !task.nodes[each.nodeId]),
  );
  const uses = listOpenUses(task, nodeId as string | undefined);
  return JSON.stringify({
    taskId,
    revision,
    objective,
    lockedPaths: some(lockedPaths),
    allowedPaths: some(allowedPaths),
    rejected,
    nodes,
    openRequests: some(listOpenRequests(task)),
    openUses: some(
      uses.slice(0, MAX_USES_SHOWN).map(({ id, description, use }) => ({ id, description, text: use.text })),
    ),
    moreOpenUses: uses.length > MAX_USES_SHOWN ? uses.length - MAX_USES_SHOWN : undefined,
  });
}
