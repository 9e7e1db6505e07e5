import { listNodeDiffs, listSubtree, nodeDetail, type PlanNode, type PlanTask } from "@gromit/plan/internal";
import { diffLines, paint, plain, readLine } from "@gromit/terminal/screen";
import { isWithin, plural } from "@gromit/text/internal";
import { buildWaivedSection, describeUses, listOpenSections, type Section } from "../open-work.js";
import { describeCommand, describeState, OUTCOMES } from "../wording.js";
import { describeViewCommand, suggestCommands } from "./commands.js";
import { listSelectedUses } from "./revising.js";
import type { Row } from "./rows.js";
import type { View } from "./state.js";

const COLOURS: Readonly<Record<string, Parameters<typeof paint>[0]>> = {
  choose: "yellow",
  incomplete: "yellow",
  "to revise": "yellow",
  stale: "red",
  failed: "red",
  locked: "magenta",
  ready: "green",
  verified: "green",
};

/** A longer list would bury the patches below it. */
const MAX_LISTED = 12;

export function treeRow({ task, cursor }: View, row: Row): { name: string; state: string } {
  const { key, label, depth, node, isOpen } = row;
  const name = `${" ".repeat(depth)}${isOpen === undefined ? " " : isOpen ? "▾" : "▸"} ${label.replaceAll("\n", " ")}`;
  const state = task ? describeRowState(task, row) : "";
  return {
    name:
      key === cursor ? paint("inverse", `>${name}`) : paint(node || row.uses ? "bold" : "dim", ` ${name}`),
    state: paint(COLOURS[state] ?? (row.uses ? "yellow" : "cyan"), state),
  };
}

function describeRowState(task: PlanTask, { path, node, uses }: Row): string {
  if (task.lockedPaths.some((locked) => (node || uses ? isWithin(path, locked) : path === locked)))
    return "locked";
  if (node) return describeState(task, node);
  if (uses) return plural(uses, "use");
  return task.allowedPaths.includes(path) ? "allowed" : "";
}

function drawSection({ title, items }: Section, colour: "bold" | "yellow" = "bold"): string[] {
  return items.length > 0 ? ["", paint(colour, title), ...items.map((item) => plain(`- ${item}`))] : [];
}

function drawPatches(task: PlanTask, node: PlanNode): string[] {
  const diffs = listNodeDiffs(task, node);
  const stale =
    node.status === "stale" ? [paint("red", "Stale: its lines have changed. /develop repairs it.")] : [];
  // The newest comes first, as it is the one to review.
  return diffs
    .toReversed()
    .flatMap(({ id, state, assumptions, patch }) => [
      "",
      ...(id === node.diffId ? stale : [paint("cyan", `Its earlier patch, which is ${state}:`)]),
      ...assumptions.map((text) => paint("yellow", `Assumption: ${text}`)),
      ...diffLines(patch.replace(/^diff .*\n/, "")),
    ]);
}

/** The right pane, before it is wrapped. */
export function detailLines(view: View): string[] {
  const { task, note, row, selection, planner } = view;
  const suggested = view.prompt ? [] : suggestCommands(readLine(view.line));
  if (suggested.length > 0) return suggested.map(describeViewCommand);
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
    .flatMap((node) => drawPatches(task, node));
  if (row?.node) {
    const { head, foot } = describeNode(task, row.node);
    return [...head, ...patches, ...foot];
  }
  const uses = drawSection(
    { title: "Open uses", items: describeUses(listSelectedUses(view), MAX_LISTED) },
    "yellow",
  );
  const isLeftAlone = selection.length === 0;
  const hint =
    uses.length > 0 ? "It is outside the plan. /include drafts it." : "The plan leaves this alone.";
  return [paint("bold", row?.path ?? ""), ...(isLeftAlone ? [hint] : []), ...uses, ...patches];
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
  return {
    head: [
      paint("bold", kind === "root" ? "Objective" : `${path} (${kind})`),
      plain(reason),
      ...approaches,
      ...rejected,
      ...listOpenSections(task, id, MAX_LISTED).flatMap((section) => drawSection(section, "yellow")),
    ],
    foot: [
      buildWaivedSection(task, id),
      {
        title: "Obligations",
        items: obligations
          .filter(({ use, isUncheckedUses }) => !use && !isUncheckedUses)
          .map(({ command, status, description }) =>
            command ? `${describeCommand(command)}: ${OUTCOMES[status]}` : description,
          ),
      },
      { title: "Constraints", items: constraints.map(({ text }) => text) },
    ].flatMap((section) => drawSection(section)),
  };
}
