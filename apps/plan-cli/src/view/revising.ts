// The commands that change a plan which is under way, and keep the rest of it.
import { GromitError } from "@gromit/errors";
import * as plan from "@gromit/plan/internal";
import { plain } from "@gromit/terminal/screen";
import { abbreviate, indexBy, isWithin, listSome, plural } from "@gromit/text/internal";
import { countPatches, describeSelection, NOTHING_HERE, settle } from "./progress.js";
import type { View, Work } from "./state.js";

const NO_PLAN = "Start a plan first.";

/** Changes the nodes that an instruction bears on. */
export async function revise(view: View, node: plan.PlanNode, text: string, work: Work): Promise<string> {
  const before = view.task;
  const said = await view.planner.developer.revise({ ...describeSelection(view, node, work), text });
  // That is where the reason is shown.
  const unmet = view.task && plan.listOpenRequests(view.task).at(-1);
  const place = unmet && view.task?.nodes[unmet.nodeId];
  if (place) view.moveTo(place);
  const next = settle(view, undefined, said);
  const changed = before && view.task ? listChangedPaths(before, view.task) : [];
  return changed.length > 0 ? `Changed ${plural(changed.length, "file")} of the plan. ${next}` : next;
}

function listChangedPaths(before: plan.PlanTask, after: plan.PlanTask): string[] {
  const diffs = [...Object.values(before.diffs), ...Object.values(after.diffs)];
  const changed = diffs.filter(({ id }) => before.diffs[id]?.patch !== after.diffs[id]?.patch);
  return [...new Set(changed.map(({ path }) => path))];
}

/** Puts the start of the new node's line on the screen, to be completed. */
export function startAdding(view: View): void {
  const { task, row } = view;
  if (!task || !row) {
    view.changed({ notice: NO_PLAN });
    return;
  }
  const isFile = row.isOpen === undefined && !row.isFold && row.node?.kind !== "virtual";
  const folder = row.path === "." ? "" : `${row.path}/`;
  view.changed({
    line: { before: isFile ? `${row.path}: ` : folder, after: "" },
    prompt: "Add",
    notice: "Give a file's path, a colon, and what is to change in it. Esc cancels.",
  });
}

export async function add(view: View, text: string, work: Work): Promise<string> {
  const colon = text.indexOf(":");
  const [path, reason] = [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
  if (
    colon < 1 ||
    reason === "" ||
    path.endsWith("/") ||
    view.files.some((file) => file !== path && isWithin(file, path))
  )
    throw new GromitError("INVALID_ARGUMENT", "A new node needs a file's path and a reason.", {
      remedy: "Write them as in `src/limits.js: Hold the limit on attempts`.",
    });
  const before = view.task;
  const planned = before && plan.findFileNode(before, path);
  if (planned) return amend(view, planned, reason, work);
  await view.call("node/add", { child: { kind: "file", path, reason } }, work.signal);
  const added = Object.values(view.task?.nodes ?? {}).findLast(({ id }) => !before?.nodes[id]);
  if (added) view.moveTo(added);
  return `Added ${path}. /develop drafts it.`;
}

/** One node owns a file, so more work in it is a request of that node. */
async function amend(view: View, node: plan.PlanNode, text: string, { signal }: Work): Promise<string> {
  await view.call("request/add", { nodeId: node.id, text }, signal);
  const requests = view.task ? plan.listOpenRequests(view.task, node.id) : [];
  const request = requests.find((each) => each.text === text) ?? requests.at(-1);
  const changes = [{ kind: "amend", nodeId: node.id, instruction: request?.text }];
  await view.call("request/plan", { requestId: request?.id, changes }, signal);
  view.moveTo(node);
  return `${node.path} is in the plan already. /develop revises it.`;
}

export async function drop(view: View): Promise<string | undefined> {
  const { task, selection } = view;
  if (!task || selection.length === 0) return NOTHING_HERE;
  // On a copy first, so that nobody is asked about a drop that would be refused, and none is half done.
  const after = selection.reduce((each, { id }) => plan.dropNode(each, { nodeId: id }), task);
  const patches = countPatches(task) - countPatches(after);
  const paths = [...new Set(selection.map(({ path }) => path))];
  const question = `Drop this from the plan, with ${plural(patches, "patch", "patches")}?`;
  if (patches > 0 && !(await view.dialogs.confirm(question, paths.map(plain)))) return undefined;
  for (const { id } of selection) await view.call("node/drop", { nodeId: id });
  return `Dropped ${listSome(paths, 1)}. The other nodes keep their patches.`;
}

/** Those in the selected file or folder, and those that its patches break. */
export function listSelectedUses({ task, row, selection }: View): plan.UseObligation[] {
  if (!task || !row || row.isFold) return [];
  const inPath = plan.listOpenUses(task).filter(({ use }) => isWithin(use.path, row.path));
  return [...new Set([...inPath, ...selection.flatMap(({ id }) => plan.listOpenUses(task, id))])];
}

export async function include(view: View, work: Work): Promise<string> {
  if (!view.task) return NO_PLAN;
  await view.planner.workbench.refresh(view.task.id, { searchUses: true });
  const paths = [...new Set(listSelectedUses(view).map(({ use }) => use.path))];
  if (paths.length === 0) return "No use is open here. The top row has them all.";
  if (!view.planner.backendName) {
    await view.call("uses/include", { paths }, work.signal);
    return settle(view);
  }
  return settle(
    view,
    undefined,
    await view.planner.developer.includeUses({ ...work, taskId: view.task.id, paths }),
  );
}

/** Withdraws a request, or waives the uses in one file. */
export async function dismiss(view: View): Promise<string | undefined> {
  if (!view.task) return NO_PLAN;
  const requests = plan.listOpenRequests(view.task).map(({ id, text }) => ({
    label: `The request "${abbreviate(text, 100)}"`,
    call: () => view.call("request/withdraw", { requestId: id }),
  }));
  const files = [...indexBy(listSelectedUses(view), ({ use }) => [use.path])].map(([path, uses]) => ({
    label: `${plural(uses.length, "use")} in ${path}`,
    call: () =>
      view.call("uses/waive", {
        waivers: uses.map(({ id }) => ({ obligationId: id, reason: "It needs no change." })),
      }),
  }));
  const choices = [...requests, ...files];
  if (choices.length === 0) return "Nothing is open here.";
  const chosen = await view.dialogs.choose("Dismiss which?", choices, ({ label }) => label);
  await chosen?.call();
  return chosen && `Dismissed. ${settle(view)}`;
}
