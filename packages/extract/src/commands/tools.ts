import type { CommandKind } from "@gromit/fact/contract";

/**
 * What running a tool amounts to. `check-or-build` is left to the script's name, `ships` and `watches`
 * are never offered, and `quiet` says nothing either way.
 */
export type Effect = CommandKind | "check-or-build" | "rewrites" | "installs" | "ships" | "watches" | "quiet";

/** Matched against a command whose launchers are gone and whose program has no folder. The first row decides. */
const TOOLS: readonly (readonly [RegExp, ...Effect[]])[] = [
  [
    /^(?:npm|pnpm|yarn|cargo|changeset|lerna|uv|poetry|hatch|flit|gem|docker|twine|pkg-pr-new)\b.* (?:publish|push|upload)\b/,
    "ships",
  ],
  [
    /^(?:goreleaser|semantic-release|release-it|gh|git (?:push|tag|commit)|ssh|scp|kubectl|helm|terraform|vercel|netlify|wrangler|gh-pages)\b/,
    "ships",
  ],
  [
    /^(?:npm|pnpm|yarn|bun) (?:install|i|ci|add)\b|^yarn$|^(?:pip3?|pipx|apt|apt-get|brew|go|cargo|gem|bundle|poetry|composer|playwright|pre-commit) install\b/,
    "installs",
  ],
  [/^(?:uv (?:sync|lock|pip|tool|venv)|go (?:get|mod download)|apt-get|curl|wget)\b/, "installs"],
  [
    / --watch(?:All)?(?!=false)(?:[ =]|$)| --inspect-brk\b|^(?:tsc|rollup|tsup|tsdown|jest|vitest|mocha)\b.* -\w?w\b/,
    "watches",
  ],
  [
    /^(?:nodemon|vitest (?:watch|dev)|cypress open|(?:vitest|playwright) .*--ui|(?:vite|vitepress|next|nuxt|astro) (?:dev|serve|start|preview))\b|^vite$/,
    "watches",
  ],
  [/^vitest bench\b|^go test .*-bench\b/, "watches"],

  [/^(?:vitest|jest) .*(?:-u|--update\w*)(?: |$)/, "test", "rewrites"],
  [
    /^(?:vitest|jest|mocha|ava|tap|uvu|jasmine|karma|pytest|unittest|gotestsum|ginkgo|rspec|phpunit|ctest|bats)(?: |$)/,
    "test",
  ],
  [
    /^(?:node|tsx) .*--test(?: |$)|^(?:go|cargo|bun|deno|dotnet|playwright|react-scripts|ng|hatch|manage\.py) test\b|^(?:cargo nextest|cypress run)\b/,
    "test",
  ],

  [
    /^(?:eslint|biome|oxlint|stylelint|ruff|golangci-lint|standard|xo|markdownlint\S*|cargo clippy)\b.* --(?:fix|write|apply)\b/,
    "lint",
    "rewrites",
  ],
  [
    /^(?:oxfmt|black|isort|ruff format|cargo fmt)\b(?!.* --(?:check|diff))|^pre-commit run\b|^(?:prettier|gofmt|goimports|gofumpt) .*(?:--write|-w)\b/,
    "lint",
    "rewrites",
  ],
  [
    /^(?:eslint|biome|oxlint|oxfmt|prettier|stylelint|standard|xo|markdownlint\S*|knip|publint|depcruise|svelte-check|actionlint|shellcheck)(?: |$)/,
    "lint",
  ],
  [
    /^(?:ruff|flake8|pylint|mypy|pyright|black|isort|golangci-lint run|staticcheck|gofmt|go vet|cargo (?:clippy|fmt|check)|rubocop|phpstan|(?:next|ng|deno) lint)(?: |$)/,
    "lint",
  ],
  [/^(?:tsc|vue-tsc|tsgo)\b.* --noEmit\b/, "lint"],
  [/^(?:(?:python[\d.]*|bash|sh) (?:-\S+ )*(?:\S*\/)?)?(?:run[-_]?)?tests?\.(?:py|sh)(?: |$)/, "test"],
  [/^(?:tsc|vue-tsc|tsgo)(?: |$)/, "check-or-build"],

  [/^(?:tsup|tsdown|rollup|rolldown|webpack|esbuild|unbuild|babel|swc|build|sphinx-build)(?: |$)/, "build"],
  [
    /^(?:go|cargo|dotnet|vite|vitepress|next|nuxt|astro|parcel|ng|react-scripts|uv|poetry|hatch|flit|bun|mkdocs) build\b|^cmake --build\b/,
    "build",
  ],

  [
    /^(?:echo|printf|exit|true|false|cd|set|export|rm|rimraf|mkdir|cp|mv|touch|cat|ls|test|\[|chmod|sleep|tee|grep|git)(?: |$)/,
    "quiet",
  ],
];

/** Words that only start another program. */
const LAUNCHERS = [
  /^\w+=\S*/,
  /^(?:env|time|sudo|exec|cross-env|xvfb-run|c8|nyc|dotenv|npx|bunx|uvx|(?:pnpm|npm|yarn) (?:exec|dlx)|bundle exec)(?= )/,
  /^(?:uv|poetry|pdm|pipenv|pipx|coverage) run(?= )/,
  /^(?:python[\d.]*|py) (?:-[WX] ?\S+ )*(?:-m|(?=\S*manage\.py))/,
  /^(?:--(?:group|extra|with|python|directory|project|package|source) \S+|-\S+)(?= )/,
];

/** A command as the tables know it: from its real program on, which loses its folder. */
export function withoutLaunchers(words: readonly string[]): string[] {
  // A word with a space in it must stay one word.
  let command = words.map((word) => word.replaceAll(" ", "\0")).join(" ");
  for (let before = ""; before !== command; ) {
    before = command;
    for (const launcher of LAUNCHERS) command = command.replace(launcher, "").trimStart();
  }
  const program = command.replace(/^\S*\//, "").replace(/^(\w[\w-]*)@\S+/, "$1");
  return program === "" ? [] : program.split(" ").map((word) => word.replaceAll("\0", " "));
}

/** Undefined for a program that we don't know. */
export function effectsOfTool(words: readonly string[]): Effect[] | undefined {
  const command = words.join(" ");
  const [, ...effects] = TOOLS.find(([pattern]) => pattern.test(command)) ?? [];
  return effects.length > 0 ? effects : undefined;
}
