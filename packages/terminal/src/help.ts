import type { Command } from "commander";

const MOST_TYPOS = 2;

/** Gives each command's help the examples that start with it, and the program's the first of them. */
export function addExamples(program: Command, examples: string): void {
  const lines = examples.trim().split("\n");
  function visit(command: Command, path: string): void {
    const own = lines.filter((line) => `${line} `.includes(`${path} `)).slice(0, command === program ? 1 : 3);
    if (own.length > 0)
      command.addHelpText("after", `\nExample:\n${own.map((line) => `  ${line}`).join("\n")}`);
    for (const inner of command.commands) visit(inner, `${path} ${inner.name()}`);
  }
  visit(program, program.name());
}

/** For a program whose argument is free text: a mistyped command mustn't be sent to a model. */
export function refuseMistyped(program: Command, [first = "", ...rest]: readonly string[]): void {
  const isNear = (name: string) => distance(first, name) <= Math.min(MOST_TYPOS, name.length / 3);
  const meant = program.commands.find(
    (command) =>
      isNear(command.name()) &&
      (rest.length === 0 || command.commands.some((inner) => inner.name() === rest[0])),
  );
  if (meant) program.error(`error: unknown command '${first}'\n(Did you mean ${meant.name()}?)`);
}

/** Commander suggests only a command's own siblings, so `status` would be taken for a mistyped `setup`. */
export function refuseMisplaced(program: Command, [first = ""]: readonly string[]): void {
  const has = (parent: Command) => parent.commands.some((inner) => inner.name() === first);
  const meant = program.commands.filter(has).map((parent) => `${parent.name()} ${first}`);
  if (meant.length > 0 && !has(program) && program.registeredArguments.length === 0)
    program.error(`error: unknown command '${first}'\n(Did you mean ${meant.join(", or ")}?)`);
}

/** Edits between two short words, where a swap of neighbours is one. */
function distance(left: string, right: string, room = MOST_TYPOS): number {
  if (left === "" || right === "") return left.length + right.length;
  if (left[0] === right[0]) return distance(left.slice(1), right.slice(1), room);
  if (room === 0) return 1;
  const after = (one: number, other: number) => distance(left.slice(one), right.slice(other), room - 1);
  const isSwap = left[0] === right[1] && left[1] === right[0];
  return 1 + Math.min(after(1, 0), after(0, 1), after(1, 1), isSwap ? after(2, 2) : MOST_TYPOS);
}
