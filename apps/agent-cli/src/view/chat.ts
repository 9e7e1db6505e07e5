import type { Agent, AgentEvent, Answer, Question, Session } from "@gromit/agent";
import { describeError, exitOnSignal, SIGNAL_EXIT_CODES } from "@gromit/terminal";
import {
  diffLines,
  EMPTY_LINE,
  editLine,
  type Key,
  paint,
  plain,
  readLine,
  ScreenState,
} from "@gromit/terminal/screen";
import { describeRequest } from "../commands/ask-once.js";
import type { Wired } from "../wiring.js";
import { describeSkills } from "../wording.js";
import { formatEvent, formatRecap, promptLines } from "./transcript.js";

const HELP = `/resume [id]  go on with a saved session
/new          start another conversation
/skills       list the skills; /name runs one
/quit         or Ctrl+D
Esc interrupts, Ctrl+X goes incognito, and ↑ recalls a prompt.`;

/** A sentence that only starts like one of the view's commands is a prompt. */
function parseCommand(text: string): { command?: string; argument?: string } {
  const [command, argument, ...rest] = text.split(/\s+/);
  const isWhole = argument === undefined || (command === "/resume" && rest.length === 0);
  return isWhole ? { command, argument } : {};
}

/** All that is on screen, and what the keys do to it. */
export class Chat extends ScreenState {
  readonly wired: Wired;

  /** Finished, and so drawn only once. */
  blocks: readonly { readonly id: number; readonly lines: readonly string[] }[] = [];
  streaming = "";
  line = EMPTY_LINE;
  model = "";
  agent?: Agent;
  working?: AbortController;
  readonly onQuit: () => void;

  readonly #history: string[] = [];
  #recalled = 0;

  constructor(wired: Wired, onQuit: () => void) {
    super();
    this.onQuit = onQuit;
    this.wired = wired;
  }

  say(lines: readonly string[]): void {
    if (lines.length > 0) this.blocks = [...this.blocks, { id: this.blocks.length, lines }];
    this.changed();
  }

  /** Incognito carries over to the next conversation, unless that is said. */
  async open(resume?: Session, incognito = this.agent?.isIncognito ?? this.wired.incognito): Promise<void> {
    await this.agent?.close();
    this.agent = undefined;
    this.agent = await this.wired.open({
      resume,
      incognito,
      ask: (question) => this.#ask(question),
      onEvent: (event) => this.#take(event),
    });
    this.say(resume ? formatRecap(resume) : []);
  }

  async pickSession(id?: string): Promise<void> {
    const { sessions } = this.wired;
    const all = id ? [] : await sessions.list();
    if (!id && all.length === 0) return this.say(["This project has no session."]);
    const formatLabel = ({ id: own, updated_at, title }: Session) =>
      `${own}  ${updated_at.slice(0, 16).replace("T", " ")}  ${title}`;
    const session = id
      ? await sessions.get(id)
      : await this.dialogs.choose("Resume which session?", all, formatLabel);
    if (session) await this.open(session);
  }

  #take(event: AgentEvent): void {
    if (!event.agent) {
      if (event.type === "model") this.model = event.id;
      if (event.type === "text") this.streaming += event.delta;
      if (event.type === "message" || event.type === "retry" || event.type === "done") this.streaming = "";
    }
    this.say(formatEvent(event));
  }

  async #ask(question: Question): Promise<Answer> {
    const { tool, diff, command, reads, writes } = question;
    if (this.working?.signal.aborted) return "no";
    const always = command ? "this command" : writes ? "such edits" : reads ? "such reads" : "this tool";
    const answers = ["yes", "always", "no"] as const;
    const chosen = await this.dialogs.ask({
      body: diff ? diffLines(diff).slice(1) : plain(describeRequest(question)).split("\n"),
      question: `Allow this ${tool}?`,
      options: ["Yes", `Yes, and allow ${always} for this session`, "No"],
    });
    return answers[chosen ?? 2] ?? "no";
  }

  /** One thing at a time. A failure is shown, and the conversation goes on. */
  async work(act: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    this.working = new AbortController();
    this.changed();
    await act(this.working.signal).catch((error) => this.say([paint("red", describeError(error))]));
    this.working = undefined;
    this.streaming = "";
    this.changed();
  }

  async #submit(text: string, signal: AbortSignal): Promise<unknown> {
    const { command, argument } = parseCommand(text);
    if (command === "/quit" || command === "/exit") return this.onQuit();
    this.say(promptLines(text));
    if (command === "/help") return this.say([HELP]);
    if (command === "/skills") return this.say([describeSkills(this.wired.skills)]);
    if (command === "/resume") return this.pickSession(argument);
    if (command === "/new" || !this.agent) await this.open();
    return command === "/new" ? undefined : this.agent?.send(text, { signal });
  }

  /** What was said in private mustn't be saved afterwards, so leaving takes a new conversation. */
  #toggleIncognito(): void {
    if (!this.agent?.isIncognito) this.agent?.goIncognito();
    else if (!this.working)
      void this.work(
        async () =>
          (await this.dialogs.confirm("Leave incognito, and start a new conversation?")) &&
          this.open(undefined, false),
      );
  }

  #interrupt(): void {
    this.working?.abort();
    this.dialogs.dismissAll();
  }

  /** Stops the work, or else clears the line, or else quits. Work that won't stop doesn't prevent that. */
  #pressCtrlC(): void {
    if (this.working?.signal.aborted) exitOnSignal("SIGINT");
    else if (this.working) this.#interrupt();
    else if (readLine(this.line) !== "") this.line = EMPTY_LINE;
    else {
      process.exitCode = SIGNAL_EXIT_CODES.SIGINT;
      this.onQuit();
    }
  }

  press(key: Key): void {
    const { name } = key;
    const text = readLine(this.line);
    if (name === "ctrl-x") this.#toggleIncognito();
    else if (name === "ctrl-c") this.#pressCtrlC();
    else if (name === "escape" && this.working) this.#interrupt();
    else if (this.dialogs.press(key)) return;
    else if (name === "ctrl-d" && text === "") this.onQuit();
    else if (name === "up" || name === "down") {
      this.#recalled = Math.max(0, Math.min(this.#history.length, this.#recalled + (name === "up" ? -1 : 1)));
      this.line = { before: this.#history[this.#recalled] ?? "", after: "" };
    } else if (name !== "enter") this.line = editLine(this.line, key);
    else if (text !== "" && !this.working) {
      this.#recalled = this.#history.push(text);
      this.line = EMPTY_LINE;
      void this.work((signal) => this.#submit(text, signal));
    }
    this.changed();
  }
}
