// What the user is told of an agent's work, in a terminal or an editor.
import { abbreviate, listSome, plural } from "@gromit/text/internal";
import type { AgentEvent, Outcome, PermissionMode } from "./contract.js";
import { findMainError } from "./proof/failure-lines.js";

export const MODE_DESCRIPTIONS: Readonly<Record<PermissionMode, string>> = {
  default: "reads freely, and asks before edits and commands",
  accept_edits: "edits unasked, and asks before commands",
  auto: "is the same as default",
  plan: "reads, and changes nothing",
  deny: "does only what your allow rules name",
  bypass: "asks nothing; only deny rules hold",
};

const PROOFS = { passed: "The proof passed.", failed: "The proof failed.", not_run: "Could not verify:" };
const UNVERIFIED = {
  refused: "the proof was refused.",
  no_command: "no test command is known for these files.",
  no_tests: "the test command ran no test.",
  failed_before: "the proof fails in the same way without the agent's changes.",
  stopped: "the proof was not run.",
};
const STOPS = {
  done: "",
  max_turns: "It stopped at its limit of turns.",
  interrupted: "Interrupted.",
  declined: "Stopped, since you said no.",
};

/** A call by its tool and its main argument. */
export function describeCall(name: string, input: unknown): string {
  const { command, pattern, path, task, symbol, words, name: skill, tasks } = Object(input);
  const main =
    command ??
    pattern ??
    path ??
    task ??
    symbol ??
    words ??
    (name === "skill" ? skill : undefined) ??
    (Array.isArray(tasks) ? plural(tasks.length, "task") : JSON.stringify(input));
  return abbreviate(`${name} ${main}`, 200);
}

export function describeOutcome({ text, stop, proof, unverified, refused }: Outcome): string {
  const isMute = stop === "done" && text.trim() === "";
  const refusals = listSome(
    refused.map((edit) => abbreviate(edit, 60)),
    3,
  );
  return [
    isMute ? "The model gave no answer." : STOPS[stop],
    refused.length > 0 &&
      `${plural(refused.length, "edit")} ${refused.length === 1 ? "was" : "were"} refused: ${refusals}.`,
    proof && PROOFS[proof],
    unverified && UNVERIFIED[unverified],
  ]
    .filter(Boolean)
    .join(" ");
}

/** A line for an event that tells of the work, and not of its result. */
export function describeStep(event: AgentEvent): string | undefined {
  switch (event.type) {
    case "packet":
      return `Packet: ${plural(event.tokens, "token")}${event.files.length > 0 ? `, with ${listSome(event.files, 3)}` : ""}`;
    case "rules":
      return `Rules: ${listSome(event.sources, 4)}`;
    case "retry":
      return event.reason;
    case "notice":
      return event.text;
    case "compacted":
      return `Compacted ${plural(event.messages, "message")}.`;
    default:
      return undefined;
  }
}

/** The most telling line of a call that failed. */
export function describeFailure(text: string): string {
  const lines = text.split("\n");
  return abbreviate(lines[findMainError(lines, { failed: true }) ?? -1] ?? text, 200);
}
