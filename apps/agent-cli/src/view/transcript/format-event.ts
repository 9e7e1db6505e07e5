import type { AgentEvent } from "@gromit/agent";
import { describeCall, describeOutcome, describeStep } from "@gromit/agent/internal";
import { diffLines, paint, plain, wrapIndented } from "@gromit/terminal/inline";
import { plural } from "@gromit/text/internal";
import { cutOutput } from "./cut-output.js";

/** How many lines of each are shown before Ctrl+O is needed. */
const SHOWN = { output: 6, ownOutput: 30, diff: 40, prompt: 12, reasoning: 3 };
const MAX_LINE = { output: 400, prompt: 2000 };

export type EventOf<Type extends AgentEvent["type"]> = Extract<AgentEvent, { type: Type }>;

/** Painted lines for the transcript. */
interface Block {
  readonly lines: readonly string[];
  /** All of it, if those are only a part. */
  readonly whole?: readonly string[];
}

export const indent = (lines: readonly string[]) => lines.map((line) => `  ${line}`);

function noteOmitted(count: number): string {
  return paint("dim", `… ${plural(count, "more line")} (Ctrl+O)`);
}

/** Whether a call is a `!command`. */
export const isUsersCommand = ({ id }: { id: string }) => id.startsWith("user-");

export function nameCall({ id, name, input }: EventOf<"tool_call">): string {
  return describeCall(id.startsWith("proof-") ? "proof:" : name, input);
}

export function formatCall(title: string): string {
  return `${paint("magenta", "●")} ${plain(title)}`;
}

export function formatPrompt(text: string): Block {
  const all = text.trimEnd().split("\n");
  const { lines, whole } = keepStart(
    all.map((line) => paint("bold", shortenLine(line, MAX_LINE.prompt))),
    SHOWN.prompt,
  );
  const isCut = whole !== undefined || all.some((line) => line.length > MAX_LINE.prompt);
  return {
    lines: ["", `${paint("cyan", ">")} ${lines[0]}`, ...indent(lines.slice(1))],
    whole: isCut ? all.map(plain) : undefined,
  };
}

/** It comes in paragraphs, so it is cut by rows. */
export function formatReasoning(text: string, width: number): Block {
  const paragraphs = paintReasoning(text);
  const rows = wrapIndented(
    paragraphs.filter((line) => line !== ""),
    width - 2,
  );
  const { lines, whole } = keepStart(rows, SHOWN.reasoning);
  return { lines: ["", paint("dim", "∴ Reasoning"), ...indent(lines)], whole: whole && paragraphs };
}

export function paintReasoning(text: string): string[] {
  return text
    .trim()
    .split("\n")
    .map((line) => (line.trim() === "" ? "" : paint(["dim", "italic"], line)));
}

/** More is shown of a command that the user typed, since the output is what they asked for. */
export function formatResult(event: EventOf<"tool_result">): Block {
  if (event.diff) {
    const { lines, whole } = keepStart(paintHunks(event.diff), SHOWN.diff);
    return { lines: indent(lines), whole };
  }
  if (!event.failed && event.name !== "bash") return { lines: [] };

  const isUsers = isUsersCommand(event);
  const all = (event.fullText ?? event.text).split("\n");
  const filled = isUsers ? all : all.filter((line) => line.trim() !== "");
  const cut = cutOutput(filled, { most: isUsers ? SHOWN.ownOutput : SHOWN.output, failed: event.failed });
  const lines = cut.map((line) =>
    typeof line === "string"
      ? paint(event.failed ? "red" : "dim", shortenLine(line, MAX_LINE.output))
      : noteOmitted(line.omitted),
  );
  const isCut = cut.some((line) => typeof line !== "string" || line.length > MAX_LINE.output);
  return { lines: indent(lines), whole: isCut ? all.map(plain) : undefined };
}

/** The diff of one file without its header, since the call above it names the file. */
export function paintHunks(diff: string): string[] {
  return diffLines(diff.slice(diff.indexOf("\n@@") + 1));
}

export function formatOutcome(event: EventOf<"done">): string[] {
  const outcome = describeOutcome(event);
  return outcome ? [paint(event.proof === "passed" ? "green" : "yellow", outcome)] : [];
}

/** For an event that tells of the work, and not of its result. */
export function formatStep(event: AgentEvent): string[] {
  const step = describeStep(event);
  const isWarning = event.type === "retry" || event.type === "notice";
  return step ? [paint(isWarning ? "yellow" : "dim", step)] : [];
}

function keepStart(lines: readonly string[], most: number): Block {
  // A note takes as much room as one line does.
  if (lines.length <= most + 1) return { lines };
  return { lines: [...lines.slice(0, most), noteOmitted(lines.length - most)], whole: lines };
}

/** What matters may be at either end of a long line. */
function shortenLine(line: string, most: number): string {
  const characters = [...line];
  if (characters.length <= most) return line;
  return `${characters.slice(0, most / 2).join("")} … (Ctrl+O) … ${characters.slice(-most / 2).join("")}`;
}
