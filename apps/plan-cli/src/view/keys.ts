// No key that types a character does anything else: all text goes to the line at the bottom.
import { exitOnSignal, SIGNAL_EXIT_CODES } from "@gromit/terminal";
import { EMPTY_LINE, editLine, type Key, readLine } from "@gromit/terminal/screen";
import { getFolder } from "@gromit/text/internal";
import { findCommand, suggestCommands } from "./commands.js";
import { commit } from "./delivering.js";
import { expand, send } from "./planning.js";
import { add } from "./revising.js";
import type { View, Work } from "./state.js";

const PAGE = 10;

type Keys = Readonly<Record<string, (view: View) => void>>;

const KEYS: Keys = {
  up: (view) => moveCursor(view, -1),
  down: (view) => moveCursor(view, 1),
  "page-up": (view) => view.changed({ scroll: Math.max(0, view.scroll - PAGE) }),
  "page-down": (view) => view.changed({ scroll: view.scroll + PAGE }),
  enter: submitLine,
  tab: completeCommand,
  escape: cancel,
  "ctrl-c": interrupt,
};

/** With text on the line, these move within that. */
const KEYS_ON_EMPTY_LINE: Keys = { left: closeRow, right: openRow };

export function press(view: View, key: Key): void {
  if (key.name !== "ctrl-c" && view.dialogs.press(key)) return;
  const isLineEmpty = view.line.before + view.line.after === "";
  const act = KEYS[key.name] ?? (isLineEmpty ? KEYS_ON_EMPTY_LINE[key.name] : undefined);
  if (act) act(view);
  else view.changed({ line: editLine(view.line, key) });
}

function moveCursor(view: View, by: number): void {
  const next = view.rows[view.rows.findIndex(({ key }) => key === view.cursor) + by];
  if (next) view.changed({ cursor: next.key, scroll: 0, note: undefined });
}

function closeRow(view: View): void {
  const { row } = view;
  if (row?.isOpen) view.toggled.set(row.path, false);
  else view.changed({ cursor: row?.isFold ? row.path : getFolder(row?.path ?? "."), note: undefined });
  view.rebuild();
}

/** A node is planned only once someone looks into it. */
function openRow(view: View): void {
  const { row } = view;
  const place = view.rows.findIndex(({ key }) => key === view.cursor);
  if (row?.isOpen === false || row?.isFold) view.toggled.set(row.path, true);
  view.rebuild();
  if (row?.isFold) view.changed({ cursor: view.rows[place]?.key ?? row.path });
  const isUnplanned = row?.node?.status === "unresolved" || row?.node?.status === "collapsed";
  if (isUnplanned && view.planner.backendName) void view.run((work) => expand(view, work));
}

function completeCommand(view: View): void {
  const [only, other] = suggestCommands(readLine(view.line));
  if (only && !other) view.changed({ line: { before: only.name, after: "" } });
}

function submitLine(view: View): void {
  const text = readLine(view.line);
  if (text === "") return;
  const command = findCommand(text);
  if (command) {
    view.changed({ line: EMPTY_LINE, prompt: undefined });
    command(view);
  } else if (view.prompt === "Commit") submitText(view, (work) => commit(view, text, work));
  else if (view.prompt === "Add") submitText(view, (work) => add(view, text, work));
  else submitText(view, (work) => send(view, text, work));
}

/** Text isn't lost: it stays on the line during another step, and returns there if its own step fails. */
function submitText(view: View, step: (work: Work) => Promise<string | undefined>): void {
  const { line, prompt } = view;
  void view.run(async (work) => {
    view.changed({ line: EMPTY_LINE, prompt: undefined });
    try {
      return await step(work);
    } catch (error) {
      if (!work.signal.aborted && readLine(view.line) === "") view.changed({ line, prompt });
      throw error;
    }
  });
}

function cancel(view: View): void {
  if (view.busy) view.busy.stop.abort();
  else if (view.prompt) view.changed({ line: EMPTY_LINE, prompt: undefined, notice: "", note: undefined });
  else view.changed({ note: undefined, scroll: 0 });
}

/** Cancels the step under way, or else quits. A step that won't stop doesn't prevent that. */
function interrupt(view: View): void {
  if (view.busy?.stop.signal.aborted) exitOnSignal("SIGINT");
  view.dialogs.dismissAll();
  if (view.busy) view.busy.stop.abort();
  else {
    process.exitCode = SIGNAL_EXIT_CODES.SIGINT;
    view.quit();
  }
}
