import { EMPTY_LINE, editLine, type Key } from "@gromit/terminal/screen";
import { folderOf } from "@gromit/text";
import { apply, commit, verify } from "./delivering.js";
import { choose, develop, expand, openSaved, reject, reopen, revive, send, togglePath } from "./planning.js";
import type { View, Work } from "./state.js";

const PAGE = 10;

type Act = (view: View) => unknown;
const task =
  (act: (view: View, work: Work) => Promise<string | undefined>): Act =>
  (view) =>
    view.run((work) => act(view, work));
const type: Act = (view) => view.changed({ typing: { line: EMPTY_LINE } });

/** The keys of the tree, with what help says of each. */
const KEYS: Readonly<Record<string, readonly [act: Act, help?: string]>> = {
  up: [(view) => move(view, -1)],
  down: [(view) => move(view, 1)],
  left: [close],
  right: [open],
  "page-up": [(view) => view.changed({ scroll: Math.max(0, view.scroll - PAGE) })],
  "page-down": [(view) => view.changed({ scroll: view.scroll + PAGE })],
  enter: [type],
  tab: [type],
  escape: [(view) => view.busy?.stop.abort() ?? view.changed({ note: undefined, scroll: 0 })],
  D: [task(develop), "develop, until you are needed"],
  V: [task(verify), "verify on a scratch copy"],
  A: [task(apply), "apply, all or none"],
  C: [commit, "commit the applied paths"],
  L: [task((view) => togglePath(view, "lockedPaths")), "lock or unlock the path"],
  W: [task((view) => togglePath(view, "allowedPaths")), "put the path on the allow-list"],
  R: [task((view) => reopen(view)), "reopen the node"],
  X: [task(reject), "reject an approach"],
  U: [task(revive), "revive a rejected approach"],
  O: [task(openSaved), "open a saved plan"],
  N: [task(async (view) => void view.open(undefined)), "start a new plan"],
  "?": [showHelp],
};

function showHelp(view: View): void {
  const keys = [
    ["↑ ↓ ← →", "move, and expand a node"],
    ["Enter", "write a message"],
    ["1-7", "choose an approach"],
    ...Object.entries(KEYS).flatMap(([key, [, help]]) => (help ? [[key, help]] : [])),
    ["PgUp PgDn", "scroll this pane"],
    ["Esc  q", "cancel; quit"],
  ];
  view.changed({
    note: { title: "Keys", text: keys.map(([key = "", help]) => `${key.padEnd(10)}${help}`).join("\n") },
    scroll: 0,
  });
}

function move(view: View, by: number): void {
  const next = view.rows[view.rows.findIndex(({ key }) => key === view.cursor) + by];
  if (next) view.changed({ cursor: next.key, scroll: 0, note: undefined });
}

function close(view: View): void {
  const { row } = view;
  if (row?.isOpen) view.toggled.set(row.path, false);
  else view.changed({ cursor: folderOf(row?.path ?? "."), note: undefined });
  view.rebuild();
}

/** A node is planned only once someone looks into it. */
function open(view: View): void {
  const { row } = view;
  if (row?.isOpen === false) view.toggled.set(row.path, true);
  view.rebuild();
  const isUnplanned = row?.node?.status === "unresolved" || row?.node?.status === "collapsed";
  if (isUnplanned && view.planner.backendName) task(expand)(view);
}

function write(view: View, typing: NonNullable<View["typing"]>, key: Key): void {
  const text = (typing.line.before + typing.line.after).trim();
  const isLeaving = key.name === "escape" || key.name === "tab" || (key.name === "enter" && text === "");
  if (isLeaving) view.changed({ typing: undefined });
  else if (key.name === "?" && text === "") showHelp(view);
  else if (key.name !== "enter") view.changed({ typing: { ...typing, line: editLine(typing.line, key) } });
  else {
    // During a step, what was typed stays, to be sent once that is over.
    if (!view.busy) view.typing = undefined;
    if (typing.submit) typing.submit(text);
    else void view.run((work) => send(view, text, work));
  }
}

/** False to quit. */
export function press(view: View, key: Key): boolean {
  if (key.name === "ctrl-c") {
    const { busy } = view;
    view.dialogs.dismissAll();
    const wasWorking = busy !== undefined && !busy.stop.signal.aborted;
    busy?.stop.abort();
    return wasWorking;
  }
  if (view.dialogs.press(key)) return true;
  if (view.typing) write(view, view.typing, key);
  else if (key.name === "q") return false;
  else if (/^[1-7]$/.test(key.name)) void view.run((work) => choose(view, Number(key.name), work));
  else if (Object.hasOwn(KEYS, key.name)) KEYS[key.name]?.[0](view);
  // Other text is the start of a message.
  else if (key.text) view.changed({ typing: { line: editLine(EMPTY_LINE, key) } });
  return true;
}
