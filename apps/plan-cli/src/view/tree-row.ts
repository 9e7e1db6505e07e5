import type { PlanTask } from "@gromit/plan";
import { paint } from "@gromit/terminal/screen";
import { isWithin, plural } from "@gromit/text/internal";
import { describeState } from "../wording.js";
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

function describeRowState(task: PlanTask, { path, node, uses, isFold }: Row): string {
  if (isFold) return "";
  if (task.lockedPaths.some((locked) => (node || uses ? isWithin(path, locked) : path === locked)))
    return "locked";
  if (node) return describeState(task, node);
  if (uses) return plural(uses, "use");
  return task.allowedPaths.includes(path) ? "allowed" : "";
}
