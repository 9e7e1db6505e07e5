import type { AgentEvent } from "@gromit/agent";
import { type InlineScreen, paint, plain } from "@gromit/terminal/inline";
import { abbreviate } from "@gromit/text/internal";
import { type Call, type Expandable, Reasoning } from "./expandable.js";
import {
  type EventOf,
  formatCall,
  formatOutcome,
  formatPrompt,
  formatReasoning,
  formatResult,
  formatStep,
  indent,
  isUsersCommand,
  nameCall,
} from "./format-event.js";
import { StreamedAnswer } from "./streamed-answer.js";

const MAX_EXPANDABLES = 50;
const MAX_LIVE_LINES = 5000;

/** Turns the agent's events into lines that are printed for good, and keeps what is still under way. */
export class Transcript {
  answer = new StreamedAnswer();
  reasoning?: Reasoning;
  /** The calls that have no result yet. */
  readonly running = new Map<string, Call>();

  readonly #screen: Pick<InlineScreen, "print" | "size">;
  #expandables: readonly Expandable[] = [];
  /** The call whose line is the last one printed. */
  #lastCall?: Call;
  #printedDiff?: string;
  /** The last prompt was a `!command`, whose call is still to come. */
  #isCommandExpected = false;

  constructor(screen: Pick<InlineScreen, "print" | "size">) {
    this.#screen = screen;
  }

  print(lines: readonly string[]): void {
    if (lines.length === 0) return;
    this.#lastCall = undefined;
    this.#screen.print(lines);
  }

  printPrompt(text: string): void {
    this.#isCommandExpected = text.startsWith("!");
    const { lines, whole } = formatPrompt(text);
    this.print(lines);
    if (whole) this.#keepExpandable({ title: `> ${abbreviate(text, 200)}`, lines: whole });
  }

  /** Prints all that a question is about, however long. An edit's result then doesn't repeat its diff. */
  printRequest(request: Expandable, diff?: string): void {
    this.#screen.print(indent(request.lines));
    this.#keepExpandable(request);
    this.#printedDiff = diff;
  }

  take(event: AgentEvent): void {
    if (event.type === "tool_call") this.#startCall(event);
    else if (event.type === "output") this.#addOutput(event);
    else if (event.type === "tool_result") this.#endCall(event);
    // Several sub-agents write at once, and their answers are for the model.
    else if (event.agent) this.print(labelLines(formatStep(event), event));
    else this.#takeOwnEvent(event);
  }

  listCallsWithOutput(): Expandable[] {
    return [...this.running.values()].filter(({ lines }) => lines.length > 0);
  }

  /** All that Ctrl+O can show, oldest first. */
  listExpandables(): Expandable[] {
    return [...this.#expandables, ...this.listCallsWithOutput(), ...(this.reasoning ? [this.reasoning] : [])];
  }

  /** For a new conversation on a cleared screen. */
  forgetExpandables(): void {
    this.#expandables = [];
  }

  /** Keeps on the screen whatever has arrived of an answer, however the work ended. */
  settle(): void {
    this.#endAnswer();
    this.running.clear();
    this.#printedDiff = undefined;
  }

  #takeOwnEvent(event: AgentEvent): void {
    if (event.type === "prompt") this.printPrompt(event.text);
    else if (event.type === "reasoning") this.#addReasoning(event.delta);
    else if (event.type === "text") this.#addText(event.delta);
    else if (event.type === "message") this.#endAnswer(event.text);
    else if (event.type === "retry") this.#dropAnswer();
    else if (event.type === "done") this.settle();
    this.print(event.type === "done" ? formatOutcome(event) : formatStep(event));
  }

  #addText(delta: string): void {
    this.#endReasoning();
    this.print(this.answer.add(delta));
  }

  #addReasoning(delta: string): void {
    this.reasoning ??= new Reasoning();
    this.reasoning.text += delta;
  }

  #endReasoning(): void {
    const { reasoning } = this;
    this.reasoning = undefined;
    if (!reasoning?.text.trim()) return;
    const { lines, whole } = formatReasoning(reasoning.text, this.#screen.size.width);
    this.print(lines);
    if (whole) this.#keepExpandable(reasoning);
  }

  #endAnswer(text?: string): void {
    this.#endReasoning();
    this.print(this.answer.finish(text));
    this.answer = new StreamedAnswer();
  }

  #dropAnswer(): void {
    if (this.answer.hasTakenLines) this.print([paint("yellow", "That answer broke off, and is dropped.")]);
    this.answer = new StreamedAnswer();
    this.reasoning = undefined;
  }

  #startCall(event: EventOf<"tool_call">): void {
    const call = { title: nameCall(event), lines: [] };
    this.running.set(identifyCall(event), call);
    // The prompt above it says the same. An id alone mustn't hide a call, since a model picks its own.
    const isEchoed = isUsersCommand(event) && this.#isCommandExpected;
    this.#isCommandExpected = false;
    if (!isEchoed) this.print(labelLines([formatCall(call.title)], event));
    this.#lastCall = call;
  }

  #addOutput(event: EventOf<"output">): void {
    const call = this.running.get(identifyCall(event));
    const lines = plain(event.delta).replace(/\n$/, "").split("\n");
    if (call) call.lines = [...call.lines, ...lines].slice(-MAX_LIVE_LINES);
  }

  #endCall(event: EventOf<"tool_result">): void {
    const call = this.running.get(identifyCall(event)) ?? { title: event.name, lines: [] };
    this.running.delete(identifyCall(event));
    if (event.diff && event.diff === this.#printedDiff) {
      this.#printedDiff = undefined;
      return;
    }
    const { lines, whole } = formatResult(keepLiveOutput(event, call));
    // Calls that run side by side end in any order.
    const reminder = lines.length > 0 && call !== this.#lastCall ? [paint("dim", `↳ ${call.title}`)] : [];
    this.print(labelLines([...reminder, ...lines], event));
    if (!whole) return;
    call.lines = whole;
    this.#keepExpandable(call);
  }

  #keepExpandable(expandable: Expandable): void {
    this.#expandables = [...this.#expandables, expandable].slice(-MAX_EXPANDABLES);
  }
}

/** A command that was stopped has only a note for its result. What it had printed stays above that. */
function keepLiveOutput(result: EventOf<"tool_result">, { lines }: Call): EventOf<"tool_result"> {
  const isOnlyNote = result.failed && !(result.fullText ?? result.text).includes("\n");
  return isOnlyNote && lines.length > 0
    ? { ...result, fullText: [...lines, result.text].join("\n") }
    : result;
}

/** Each sub-agent's model gives out ids of its own. */
function identifyCall({ agent = 0, id }: { agent?: number; id: string }): string {
  return `${agent} ${id}`;
}

function labelLines(lines: readonly string[], { agent }: AgentEvent): readonly string[] {
  return agent ? lines.map((line) => `  ${paint("dim", `[${agent}]`)} ${line}`) : lines;
}
