import type { Command, Option } from "commander";

/** No real argument can hold this character, so taking it off again is safe. */
const MARK = "\0";

/**
 * Gives the arguments to parse, such that `"--dry-run is ignored"` reaches a command that takes free text as its
 * text. Commander would take it for an option.
 */
export function allowDashedText(program: Command, args: readonly string[]): string[] {
  program.hook("preAction", (_, command) => {
    command.args = command.args.map(unmark);
    command.processedArgs = command.processedArgs.map((value) =>
      Array.isArray(value) ? value.map(unmark) : value,
    );
  });

  let command = program;
  const options = [...program.options];
  return args.map((arg, at) => {
    const takingValues = options.filter(({ required, optional }) => required || optional);
    if (takingValues.some((option) => isValueOf(option, arg, args[at - 1] ?? ""))) return arg;

    const inner = command.commands.find((each) => each.name() === arg);
    command = inner ?? command;
    options.push(...(inner?.options ?? []));

    const takesText = command.registeredArguments.some(({ variadic }) => variadic);
    return takesText && arg.startsWith("-") && /\s/.test(arg) ? MARK + arg : arg;
  });
}

/** A value follows its option, or is joined to it, as in `--allow=bash(npm test)` and `-CMy Code`. */
function isValueOf({ long, short }: Option, arg: string, previous: string): boolean {
  if (previous === long || previous === short) return true;
  return arg.startsWith(`${long}=`) || (arg.slice(0, 2) === short && /^..\S/.test(arg));
}

function unmark(arg: string): string {
  return arg.startsWith(MARK) ? arg.slice(MARK.length) : arg;
}
