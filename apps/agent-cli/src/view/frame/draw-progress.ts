import { cutRow, paint, wrapIndented } from "@gromit/terminal/inline";
import { indent, paintReasoning } from "../transcript/format-event.js";
import type { Transcript } from "../transcript/transcript.js";
import type { Work } from "../work-queue.js";

export const SPINNER_INTERVAL_MS = 100;
const SPINNER = [..."⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"];
const LIVE_ROWS = { output: 6, reasoning: 4 };
/** More than those rows can hold. */
const LIVE_REASONING_LENGTH = 4000;

/** The end of what is arriving: an answer's unfinished line, reasoning, or a command's output. */
export function drawArriving(transcript: Transcript, width: number): string[] {
  const { answer, reasoning } = transcript;
  if (answer.hasBegun)
    return wrapIndented([...(answer.hasTakenLines ? [] : [""]), ...answer.paintRest()], width);
  if (reasoning) {
    const lines = paintReasoning(reasoning.text.slice(-LIVE_REASONING_LENGTH)).filter((line) => line !== "");
    return ["", ...wrapIndented(indent(lines), width).slice(-LIVE_ROWS.reasoning)];
  }
  const output = transcript.listCallsWithOutput().at(-1)?.lines ?? [];
  // Only the start of a line can show, and all of a long one is slow to measure.
  const starts = output.slice(-LIVE_ROWS.output).map((line) => line.slice(0, width * 4));
  return indent(starts.map((line) => cutRow(paint("dim", line), width - 2)));
}

export function drawSpinner({ stop, startedAt }: Work, transcript: Transcript): string {
  const elapsed = Math.max(0, Date.now() - startedAt);
  const spinner = paint("magenta", SPINNER[Math.floor(elapsed / SPINNER_INTERVAL_MS) % SPINNER.length] ?? "");
  if (stop.signal.aborted) return `${spinner} Stopping ${paint("dim", "· Ctrl-C quits")}`;

  const hasLiveText = transcript.reasoning || transcript.listCallsWithOutput().length > 0;
  const hints = [formatDuration(elapsed), "Esc interrupts", ...(hasLiveText ? ["Ctrl+O expands"] : [])];
  return `${spinner} ${nameActivity(transcript)} ${paint("dim", `· ${hints.join(" · ")}`)}`;
}

function nameActivity({ answer, reasoning, running }: Transcript): string {
  if (running.size > 0) return "Running";
  if (answer.hasBegun) return "Writing";
  return reasoning ? "Reasoning" : "Working";
}

function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
