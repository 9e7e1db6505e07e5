/** Words that only start another program. */
const LAUNCHERS = [
  /^\w+=\S*/,
  // A folder in a variable, as in `${PREFIX}pytest`.
  /^\$\{\w+\}(?=[a-z])/,
  /^(?:env|time|sudo|exec|cross-env|xvfb-run|c8|nyc|dotenv|npx|bunx|uvx|fvm)(?= )/,
  /^(?:(?:pnpm|npm|yarn|bundle|composer) (?:exec|dlx)|mise (?:exec|x) --|yarn run -T)(?= )/,
  /^(?:uv|poetry|pdm|pipenv|pipx|coverage) run(?= )/,
  /^(?:python[\d.]*|py) (?:-[WX] ?\S+ |-[bBIu]+ )*(?:-m|(?=\S*manage\.py))/,
  /^php (?:-d ?\S+ )*/,
  /^(?:--(?:group|only-group|extra|with|from|python|directory|project|package|source) \S+|-\S+)(?= )/,
];

const ALIASES = new Map([
  ["pre_commit", "pre-commit"],
  ["prek", "pre-commit"],
  ["py.test", "pytest"],
  ["gmake", "make"],
]);

/** A command from its real program on, as that is written. */
export function fromProgram(words: readonly string[]): string[] {
  // A word with a space in it must stay one word.
  let command = words.map((word) => word.replaceAll(" ", "\0")).join(" ");
  for (let before = ""; before !== command; ) {
    before = command;
    for (const launcher of LAUNCHERS) command = command.replace(launcher, "").trimStart();
  }
  return command === "" ? [] : command.split(" ").map((word) => word.replaceAll("\0", " "));
}

/** A command as the tables know it: its program has no folder, version or toolchain. */
export function withoutLaunchers(words: readonly string[]): string[] {
  const [program, ...args] = fromProgram(words);
  if (program === undefined) return [];
  const name = program.replace(/^.*\//, "").replace(/^(\w[\w-]*)(?:@\S+|\.phar)$/, "$1");
  return [
    ALIASES.get(name) ?? name,
    ...(name === "cargo" && args[0]?.startsWith("+") ? args.slice(1) : args),
  ];
}

/** The arguments that aren't options. */
export function positional(args: readonly string[]): string[] {
  return args.filter((arg) => arg !== "" && !arg.startsWith("-"));
}
