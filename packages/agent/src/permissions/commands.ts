// What is known of programs.

const NEVER = /(?!)/;

/** Those that only read, each with the arguments that would make it write, run a program, or read unnamed files. */
const READ_ONLY: Readonly<Record<string, RegExp>> = {
  ...Object.fromEntries(
    "ls pwd cat head tail echo which stat cut tr basename dirname true"
      .split(" ")
      .map((name) => [name, NEVER]),
  ),
  wc: /^--f/,
  grep: /^-[^-]*[rRd]|^--(?:r|de|di)/,
  rg: /^-[^-]*[uzL.]|^--(?:pre|hidden|no-ignore|unrestricted|search-zip|follow|hostname-bin|i?glob)|^-[^-]*g/,
  find: /^-(?:exec|ok|delete|fprint|fls|files0)/,
  sort: /^-[^-]*[oT]|^--(?:o|co|f|t)/,
  ...Object.fromEntries(
    "status log diff show blame rev-parse ls-files"
      .split(" ")
      .map((name) => [`git ${name}`, /^--(?:ou|ext|no-index|show-sig|help)/]),
  ),
};

/** They run their arguments as a command. */
const WRAPPERS =
  /^(?:env|sudo|doas|nice|nohup|time|timeout|xargs|command|exec|builtin|setsid|stdbuf|watch|find|npx)$/;
/** They run one of their arguments as a script. */
const SHELLS = /^(?:(?:ba|z|da|k)?sh|eval|trap)$/;

export function isReadOnly([name = "", ...args]: readonly string[]): boolean {
  const key = name === "git" ? `git ${args[0]}` : name;
  return Object.hasOwn(READ_ONLY, key) && !args.some((arg) => READ_ONLY[key]?.test(arg));
}

const programOf = (word = "") => word.slice(word.lastIndexOf("/") + 1);

/** Every command that these words may stand for, by its program's bare name. */
export function readingsOf(words: readonly string[]): string[][] {
  const starts = WRAPPERS.test(programOf(words[0])) ? [...words.keys()].slice(0, 50) : [0];
  return starts.map((at) => [programOf(words[at]), ...words.slice(at + 1)]);
}

/** The scripts that a command hands to a shell. Undefined if it starts none, and empty if it pipes one in. */
export function scriptsIn(words: readonly string[]): string[] | undefined {
  const [name, ...args] = readingsOf(words).find(([program = ""]) => SHELLS.test(program)) ?? [];
  if (!name) return undefined;
  return name === "eval" ? [args.join(" ")] : args.filter((arg) => !arg.startsWith("-"));
}
