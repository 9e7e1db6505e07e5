import {
  describeUse,
  listOpenUses,
  nodeDetail,
  type PlanTask,
  type PlanTree,
  planTree,
} from "@gromit/plan/internal";
import { table } from "@gromit/terminal";
import { abbreviate, printableLine } from "@gromit/text/internal";
import { buildRequestSection, buildWaivedSection, listUnchecked, sampleUses } from "../open-work.js";
import { describeState } from "../wording.js";

/** The JSON has them all. */
const MAX_LISTED = 30;

/** A subtree as a table, and then what is open in it. */
export function formatPlan(task: PlanTask, nodeId?: string): string {
  const { files, rest } = sampleUses(listOpenUses(task, nodeId), MAX_LISTED);
  const uses = files.flatMap(({ path, shown, more }) => [
    ...shown.map(describeUse),
    ...(more > 0 ? [`and ${more} more in ${path}`] : []),
  ]);
  const sections = [
    buildRequestSection(task, nodeId),
    { title: "Open uses", items: [...uses, ...rest] },
    buildWaivedSection(task, nodeId),
    { title: "Unchecked", items: listUnchecked(task) },
  ];
  return [
    table(formatRows(task, planTree(task, nodeId))),
    ...sections
      .filter(({ items }) => items.length > 0)
      .map(({ title, items }) =>
        [`${title}:`, ...items.map((item) => `  ${printableLine(item)}`)].join("\n"),
      ),
  ].join("\n\n");
}

function formatRows(task: PlanTask, node: PlanTree, indent = ""): string[][] {
  const { id, kind, path, reason, children } = node;
  const name = kind === "file" || kind === "dir" ? path : kind === "root" ? task.id : `(${kind})`;
  const approaches = nodeDetail(task, id).candidates.map((each) => [
    each.id,
    `${indent}  - approach`,
    each.status,
    each.label,
  ]);
  return [
    [id, indent + name, describeState(task, node), abbreviate(reason, 100)],
    ...approaches,
    ...children.flatMap((child) => formatRows(task, child, `${indent}  `)),
  ];
}
