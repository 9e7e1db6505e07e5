import { Argument, type Command } from "commander";
import { print } from "./output.js";

/** The shell asks the command itself, so a saved script never goes out of date. With no answer, it completes files. */
export const COMPLETE = "__complete";

const SCRIPTS: Readonly<Record<string, (name: string, id: string) => string>> = {
  bash: (name, id) => `${id}() {
  COMPREPLY=($(${name} ${COMPLETE} "\${COMP_WORDS[@]:1:COMP_CWORD}" 2> /dev/null))
}
complete -o default -F ${id} ${name}`,

  zsh: (name, id) => `${id}() {
  local -a found=(\${(f)"$(${name} ${COMPLETE} "\${(@)words[2,CURRENT]}" 2> /dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef ${id} ${name}`,

  fish: (name, id) => `function ${id}
  set -l current (commandline -ct)
  ${name} ${COMPLETE} (commandline -opc)[2..] "$current" 2> /dev/null; or __fish_complete_path "$current"
end
complete -c ${name} -f -a '(${id})'`,
};

export function addCompletionCommand(program: Command): void {
  const name = program.name();
  program
    .command("completion")
    .description("print a script that completes this command in a shell")
    .addArgument(new Argument("<shell>").choices(Object.keys(SCRIPTS)))
    .addHelpText(
      "after",
      `\nExample:\n  source <(${name} completion bash)\n  ${name} completion fish | source`,
    )
    .action((shell) => print(SCRIPTS[shell]?.(name, `_${name.replaceAll("-", "_")}`) ?? "", {}, String));
}

/** What the last of the words could become. */
export function listCompletions(program: Command, typed: readonly string[]): string[] {
  const [, flag, value = ""] = /^(--[\w-]+)=(.*)/.exec(typed.at(-1) ?? "") ?? [];
  if (flag)
    return listCompletions(program, [...typed.slice(0, -1), flag, value]).map((each) => `${flag}=${each}`);
  // Bash makes three words of `--format=json`. And `help` takes the same commands as its parent.
  const words = [
    ...typed.slice(0, -1).filter((word) => word !== "=" && word !== "help"),
    typed.at(-1)?.replace(/^=$/, "") ?? "",
  ];
  const help = program.createHelp();
  const current = words.at(-1) ?? "";
  let command = program;
  let given = 0;
  const options = () => [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
  const matching = (names: readonly string[] = []) =>
    [...new Set(names)].filter((name) => name.startsWith(current));

  for (let at = 0; at < words.length - 1; at++) {
    const word = words[at];
    const option = options().find(({ short, long }) => word === short || word === long);
    const inner = given === 0 && command.commands.find((each) => each.name() === word);
    if (option?.required && ++at === words.length - 1) return matching(option.argChoices);
    if (inner) command = inner;
    else if (!option) given++;
  }
  if (current.startsWith("-")) return matching(options().map(({ long, short }) => long ?? short ?? ""));
  const inner = given === 0 ? command.commands.map((each) => each.name()) : [];
  return matching([...inner, ...(command.registeredArguments[given]?.argChoices ?? [])]);
}
