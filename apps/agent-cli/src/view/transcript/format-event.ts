import type { AgentEvent, Session } from "@gromit/agent";
import { diffLines, paint, plain } from "@gromit/terminal/screen";
import { abbreviate, plural } from "@gromit/text/internal";
import { describeCall, describeOutcome, describeStep } from "../wording.js";
import { markdownLines } from "./markdown.js";

const SHOWN = { output: 6, diff: 40, earlier: 6 };

const some = (lines: readonly string[], most: number) =>
  lines.length > most
    ? [...lines.slice(0, most), paint("dim", `… ${plural(lines.length - most, "more line")}`)]
    : [...lines];

export const promptLines = (text: string) => ["", paint("bold", `> ${text}`)];

/** What an event adds to the conversation on screen, for good. */
export function formatEvent(event: AgentEvent): string[] {
  const lines = formatOwnLines(event);
  return event.agent ? lines.map((line) => `  ${paint("dim", `[${event.agent}]`)} ${line}`) : lines;
}

function formatOwnLines(event: AgentEvent): string[] {
  switch (event.type) {
    case "message":
      return event.text.trim() && !event.agent ? markdownLines(event.text) : [];
    case "tool_call":
      return [
        `${paint("magenta", "●")} ${plain(describeCall(event.id.startsWith("proof-") ? "proof:" : event.name, event.input))}`,
      ];
    case "tool_result": {
      if (event.diff) return some(diffLines(event.diff).slice(3), SHOWN.diff).map((line) => `  ${line}`);
      if (!event.failed && event.name !== "bash") return [];
      const output = event.text
        .split("\n")
        .filter((line) => line.trim())
        .slice(-SHOWN.output);
      return output.map((line) => paint(event.failed ? "red" : "dim", `  ${abbreviate(line, 300)}`));
    }
    case "done":
      return describeOutcome(event)
        ? [paint(event.proof === "passed" ? "green" : "yellow", describeOutcome(event))]
        : [];
    default: {
      const step = describeStep(event);
      return step ? [paint(event.type === "retry" ? "yellow" : "dim", step)] : [];
    }
  }
}

/** Enough of a session to recognise where it stood. */
export function formatRecap({ id, title, messages }: Session): string[] {
  const said = messages.flatMap((message) => (message.role === "assistant" ? message.parts : []));
  const lines = said.flatMap((part) =>
    part.type === "call"
      ? formatEvent({ ...part, type: "tool_call" })
      : part.type === "text"
        ? markdownLines(part.text)
        : [],
  );
  return ["", paint("bold", `Resumed ${id}: ${title}`), ...lines.slice(-SHOWN.earlier)];
}
