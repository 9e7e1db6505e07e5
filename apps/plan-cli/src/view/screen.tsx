import { countOpenWork } from "@gromit/plan/internal";
import {
  dialogLines,
  Lines,
  paint,
  plain,
  showLine,
  useRedraw,
  useSize,
  wrap,
} from "@gromit/terminal/screen";
import { abbreviate } from "@gromit/text/internal";
import { Box, Text } from "ink";
import { summarizeOpenWork } from "../open-work.js";
import { detailLines } from "./panes.js";
import type { View } from "./state.js";
import { treeRow } from "./tree-row.js";

/** The title, the borders, three lines below, and a spare one, without which Ink clears the screen for each frame. */
const ROWS_AROUND = 7;
const CANCEL_HINT = "… Esc cancels.";
const BORDER = {
  borderStyle: "round",
  borderDimColor: true,
  flexDirection: "column",
  flexShrink: 0,
} as const;

interface Pane {
  readonly view: View;
  readonly width: number;
  readonly height: number;
}

export function Screen({ view }: { view: View }) {
  useRedraw(view.subscribe);
  const { columns, rows } = useSize();
  const height = Math.max(3, rows - ROWS_AROUND);
  const left = Math.min(48, Math.floor(columns * 0.4));

  const { task, busy, notice, planner } = view;
  const title = task ? `${task.id}: ${abbreviate(task.objective, columns)}` : planner.memory.project;
  // It comes first, so that no objective is long enough to push it off the screen.
  const open = task ? summarizeOpenWork(countOpenWork(task)) : "";
  const badge = open && `${paint("yellow", `[${open}]`)}  `;
  const status =
    busy && !view.dialogs.current
      ? paint(
          "yellow",
          `${abbreviate(busy.doing, columns - CANCEL_HINT.length).replace(/…$/, "")}${CANCEL_HINT}`,
        )
      : plain(notice);
  return (
    <Box flexDirection="column" width={columns}>
      <Lines lines={[`${paint("bold", "gromit-plan")}  ${badge}${plain(title)}`]} />
      <Box height={height + 2}>
        <Tree view={view} width={left} height={height} />
        <Detail view={view} width={columns - left} height={height} />
      </Box>
      <Lines lines={[status]} />
      <Text wrap="truncate-start">{drawInput(view)}</Text>
      <Lines lines={[paint("dim", `Socket: ${planner.socket}`)]} />
    </Box>
  );
}

function drawInput({ line, prompt }: View): string {
  if (prompt) return `${prompt}> ${showLine(line)}`;
  const isEmpty = line.before + line.after === "";
  return `> ${showLine(line)}${isEmpty ? paint("dim", "Type a message, or / for commands") : ""}`;
}

function Tree({ view, width, height }: Pane) {
  const at = view.rows.findIndex(({ key }) => key === view.cursor);
  const from = Math.max(0, Math.min(at - Math.floor(height / 2), view.rows.length - height));
  return (
    <Box {...BORDER} width={width}>
      {view.rows.slice(from, from + height).map((row) => {
        const { name, state } = treeRow(view, row);
        return (
          <Box key={row.key} justifyContent="space-between" columnGap={1}>
            <Text wrap="truncate">{name}</Text>
            <Box flexShrink={0}>
              <Text>{state}</Text>
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}

function Detail({ view, width, height }: Pane) {
  const dialog = view.dialogs.current;
  const all = dialog ? dialogLines(dialog, { width: width - 2, height }) : wrap(detailLines(view), width - 2);
  view.scroll = Math.max(0, Math.min(view.scroll, all.length - height));
  const lines = all.slice(view.scroll, view.scroll + height);
  const below = all.length - view.scroll - height;
  if (below > 0) lines[height - 1] = paint("yellow", `… ${below + 1} more lines: PgDn`);
  return (
    <Box {...BORDER} width={width}>
      <Lines lines={lines} />
    </Box>
  );
}
