import {
  isDelivered,
  listNodeDiffs,
  listOpenUses,
  listSubtree,
  nodeDetail,
  type PlanDiff,
  type PlanNode,
  type PlanTask,
  type UseObligation,
} from "@gromit/plan/internal";
import { diffLines, paint, plain, readLine } from "@gromit/terminal/screen";
import { indexBy } from "@gromit/text/internal";
import {
  buildRequestSection,
  buildWaivedSection,
  listUnchecked,
  type Section,
  sampleUses,
} from "../open-work.js";
import { describeCommand, OUTCOMES } from "../wording.js";
import { describeViewCommand, suggestCommands } from "./commands.js";
import { listSelectedUses } from "./revising.js";
import type { View } from "./state.js";

/** A longer list would bury the patches below it. */
const MAX_LISTED = 12;

function drawSection({ title, items }: Section, colour: "bold" | "yellow" = "bold"): string[] {
  return items.length > 0 ? ["", paint(colour, title), ...items.map((item) => plain(`- ${item}`))] : [];
}

/** A pane is too narrow to name the file on each line. */
function drawUses(uses: readonly UseObligation[]): string[] {
  const { files, rest } = sampleUses(uses, MAX_LISTED);
  const toHeading = ({ description, use }: UseObligation) =>
    description.replace(`${use.path}:${use.line}`, () => use.path);
  const lines = files.flatMap(({ shown, more }) => [
    ...[...indexBy(shown, (each) => [toHeading(each)])].flatMap(([heading, alike]) => [
      paint("cyan", heading),
      ...alike.map(({ use }) => `${paint("dim", String(use.line).padStart(5))}  ${plain(use.text)}`),
    ]),
    ...(more > 0 ? [paint("dim", `       and ${more} more`)] : []),
  ]);
  return lines.length > 0 ? ["", paint("yellow", "Open uses"), ...lines, ...rest] : [];
}

/** Those that are still to be reviewed come first. */
function drawPatches(task: PlanTask, nodes: readonly PlanNode[]): string[] {
  const diffs = nodes.flatMap(({ id }) => listSubtree(task, id)).flatMap((node) => listNodeDiffs(task, node));
  diffs.sort((left, right) => Number(isDelivered(left)) - Number(isDelivered(right)));
  return diffs.flatMap((diff) => [
    "",
    ...drawPatchState(task, diff),
    ...diff.assumptions.map((text) => paint("yellow", `Assumption: ${text}`)),
    ...diffLines(diff.patch.replace(/^diff .*\n/, "")),
  ]);
}

function drawPatchState({ nodes }: PlanTask, { nodeId, state }: PlanDiff): string[] {
  if (state !== "drafted") return [paint("cyan", `This is ${state}:`)];
  return nodes[nodeId]?.status === "stale"
    ? [paint("red", "Stale: its lines have changed. /develop repairs it.")]
    : [];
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
  const patches = drawPatches(task, selection);
  if (row?.node) {
    const { head, foot } = describeNode(task, row.node);
    return [...head, ...patches, ...foot];
  }
  if (row?.isFold) return [paint("bold", row.path), "The plan leaves these alone. → lists them."];
  const uses = drawUses(listSelectedUses(view));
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
      ...drawSection(buildRequestSection(task, id), "yellow"),
      ...drawUses(listOpenUses(task, id)),
      ...drawSection({ title: "Unchecked", items: listUnchecked(task) }, "yellow"),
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
