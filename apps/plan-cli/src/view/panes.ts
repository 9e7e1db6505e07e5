import { listSubtree, nodeDetail, type PlanNode, type PlanTask } from "@gromit/plan/internal";
import { diffLines, paint, plain, readLine } from "@gromit/terminal/screen";
import { isWithin } from "@gromit/text/internal";
import { describeCommand, describeState, OUTCOMES } from "../wording.js";
import { describeViewCommand, suggestCommands } from "./commands.js";
import type { Row } from "./rows.js";
import type { View } from "./state.js";

const COLOURS: Readonly<Record<string, Parameters<typeof paint>[0]>> = {
  choose: "yellow",
  stale: "red",
  failed: "red",
  locked: "magenta",
  ready: "green",
  verified: "green",
};

export function treeRow(
  { task, cursor }: View,
  { key, path, label, depth, node, isOpen }: Row,
): { name: string; state: string } {
  const name = `${" ".repeat(depth)}${isOpen === undefined ? " " : isOpen ? "▾" : "▸"} ${label.replaceAll("\n", " ")}`;
  const isLocked = task?.lockedPaths.some((locked) => (node ? isWithin(path, locked) : path === locked));
  const state = isLocked
    ? "locked"
    : task && node
      ? describeState(task, node)
      : task?.allowedPaths.includes(path)
        ? "allowed"
        : "";
  return {
    name: key === cursor ? paint("inverse", `>${name}`) : paint(node ? "bold" : "dim", ` ${name}`),
    state: paint(COLOURS[state] ?? "cyan", state),
  };
}

/** The right pane, before it is wrapped. */
export function detailLines(view: View): string[] {
  const { task, note, row, selection, planner } = view;
  const suggested = view.isWritingCommit ? [] : suggestCommands(readLine(view.line));
  if (suggested.length > 0) return [paint("bold", "Commands"), ...suggested.map(describeViewCommand)];
  if (note) return [paint("bold", note.title), plain(note.text)];
  if (!task) {
    const backend = planner.backendName
      ? `The backend is ${planner.backendName}.`
      : "There is no model. `gromit-plan setup` chooses one.";
    return [
      paint("bold", "What should change?"),
      "Type an objective, and press Enter.",
      "/open opens a saved plan.",
      "",
      plain(backend),
    ];
  }
  const patches = selection
    .flatMap(({ id }) => listSubtree(task, id))
    .flatMap(({ diffId = "", status }) => {
      const diff = task.diffs[diffId];
      if (!diff) return [];
      const warning =
        status === "stale" ? [paint("red", "Stale: its lines have changed. /develop repairs it.")] : [];
      return [
        "",
        ...warning,
        ...diff.assumptions.map((text) => paint("yellow", `Assumption: ${text}`)),
        ...diffLines(diff.patch.replace(/^diff .*\n/, "")),
      ];
    });
  if (row?.node) {
    const { head, foot } = describeNode(task, row.node);
    return [...head, ...patches, ...foot];
  }
  return [
    paint("bold", row?.path ?? ""),
    ...(selection.length > 0 ? patches : ["The plan leaves this alone."]),
  ];
}

function describeNode(task: PlanTask, { id }: PlanNode) {
  const { kind, path, reason, status, candidates, constraints, obligations } = nodeDetail(task, id);
  const live = candidates.filter((each) => each.status !== "rejected");
  const approaches = live.flatMap(({ label, rationale, touchedPaths, status: own }, at) => {
    if (status === "domain")
      return [
        "",
        paint("yellow", `/${at + 1}  ${label}`),
        plain(rationale),
        paint("dim", touchedPaths.join(", ")),
      ];
    return own === "selected" ? paint("cyan", `Approach: ${label}`) : [];
  });
  const rejected = candidates
    .filter((each) => !live.includes(each))
    .map(({ label }) => paint("dim", `Rejected: ${label}`));
  const list = (title: string, items: readonly string[]) =>
    items.length > 0 ? ["", paint("bold", title), ...items.map((item) => plain(`- ${item}`))] : [];
  return {
    head: [
      paint("bold", kind === "root" ? "Objective" : `${path} (${kind})`),
      plain(reason),
      ...approaches,
      ...rejected,
    ],
    foot: [
      ...list(
        "Obligations",
        obligations.map((each) =>
          each.command ? `${describeCommand(each.command)}: ${OUTCOMES[each.status]}` : each.description,
        ),
      ),
      ...list(
        "Constraints",
        constraints.map(({ text }) => text),
      ),
    ],
  };
}
