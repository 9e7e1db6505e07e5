import { listSubtree, type PlanNode, type PlanTask } from "@gromit/plan/internal";
import { describeError } from "@gromit/terminal";
import { EMPTY_LINE, type Line, ScreenState } from "@gromit/terminal/screen";
import { isWithin } from "@gromit/text/internal";
import type { Planner } from "../planner.js";
import { listRows, type Row } from "./rows.js";

export interface Work {
  readonly signal: AbortSignal;
  onStep(doing: string): void;
}

/** All that is on screen. */
export class View extends ScreenState {
  readonly planner: Planner;
  readonly quit: () => void;

  readonly toggled = new Map<string, boolean>();
  task?: PlanTask;
  files: readonly string[] = [];
  rows: readonly Row[] = [];
  cursor = ".";
  scroll = 0;
  /** All typed and pasted text goes here, whatever else is on screen. */
  line: Line = EMPTY_LINE;
  /** What the line is for, if not for a message. */
  prompt?: "Commit" | "Add";
  /** Shown in the place of the node, until the cursor moves. */
  note?: { readonly title: string; readonly text: string };
  notice = "";
  busy?: { doing: string; readonly stop: AbortController };

  constructor(planner: Planner, quit: () => void) {
    super();
    this.quit = quit;
    this.planner = planner;
  }

  override changed(
    change: Partial<Pick<View, "cursor" | "scroll" | "line" | "prompt" | "note" | "notice">> = {},
  ): void {
    Object.assign(this, change);
    super.changed();
  }

  /** After the task, the files or the open folders have changed. */
  rebuild(): void {
    this.rows = listRows(this.files, this.task, this.toggled);
    this.changed(this.row ? {} : { cursor: "." });
  }

  open(task: PlanTask | undefined): void {
    this.task = task;
    this.toggled.clear();
    if (task) this.planner.server.focus(task.id);
    this.changed({
      cursor: ".",
      scroll: 0,
      note: undefined,
      notice: "",
      prompt: undefined,
    });
    this.rebuild();
  }

  get row(): Row | undefined {
    return this.rows.find(({ key }) => key === this.cursor);
  }

  /** The nodes that a command means: the row's own, or the topmost ones within its folder. */
  get selection(): PlanNode[] {
    const { task, row } = this;
    if (!task || !row || row.isFold) return [];
    if (row.node) return [row.node];
    const within = listSubtree(task).filter(({ path }) => isWithin(path, row.path));
    return within.filter(({ parentId }) => !within.some(({ id }) => id === parentId));
  }

  moveTo(node: PlanNode): void {
    this.toggled.clear();
    this.rebuild();
    this.changed({
      cursor: this.rows.find((row) => row.node?.id === node.id)?.key ?? this.cursor,
      scroll: 0,
    });
  }

  /** A mutation of the task as it is on screen. */
  async call(method: string, params: object, signal?: AbortSignal): Promise<void> {
    await this.planner.server.call(
      method,
      { taskId: this.task?.id, expectedRevision: this.task?.revision, ...params },
      { signal },
    );
  }

  /** Runs one command at a time. What it resolves to is the notice. */
  async run(act: (work: Work) => Promise<string | undefined>): Promise<void> {
    if (this.busy) return this.changed({ notice: "Wait for this step, or cancel it with Esc." });
    const busy = { doing: "Working", stop: new AbortController() };
    this.busy = busy;
    this.changed({ notice: "", note: undefined, scroll: 0 });
    const onStep = (doing: string) => {
      busy.doing = doing;
      this.changed();
    };
    try {
      this.notice = (await act({ signal: busy.stop.signal, onStep })) ?? "";
    } catch (error) {
      if (busy.stop.signal.aborted) this.notice = "Cancelled.";
      else this.note = { title: "Error", text: describeError(error) };
    }
    this.busy = undefined;
    this.changed();
  }
}
