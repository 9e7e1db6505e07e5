import type { CommandKind } from "@gromit/fact/contract";

/**
 * What running a tool amounts to. `check-or-build` is left to the script's name, `ships` and `watches`
 * are never offered, and `quiet` says nothing either way.
 */
type Effect = CommandKind | "check-or-build" | "rewrites" | "installs" | "ships" | "watches" | "quiet";

/** `unknown` stands for a program that could do anything, and `checks:Go` for a tool of that language. */
export type Effects = readonly (Effect | "unknown" | `checks:${string}`)[];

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
    /^(?:aws|gcloud|gsutil|az|firebase|flyctl|fly|heroku|serverless|sls|cdk|pulumi|ansible\S*|surge|sftp|lftp|rclone|np|mike)(?: |$)|^rsync .*\S:|^docker .*--push\b/,
    "ships",
  ],
  [/^mvnw? .*(?:\bjib:build|\bdocker:push|\S:deploy|\S:publish)/, "ships"],
  [/^gradlew? (?:.*[ :])?(?:jib|\w+(?:Upload|Publish|Push|Deploy))(?: |$)/, "ships"],
  [/^gradlew? (?:.*[ :])?(?!\w*(?:assemble|test|lint|bundle))\w+Release(?: |$)/, "ships"],
  // Whatever the program, being wrong here only costs a command.
  [/^(?!echo|printf)\S+ (?:-\S+ )*(?:run )?(?:deploy|publish|upload)(?::\S+)?(?: |$)/, "ships"],
  // What these install is the project itself, outside the repository.
  [
    /^mvnw? (?:.* )?(?:install|deploy|release:\S+)(?: |$)|^gradlew? (?:.* )?(?:\S*:)?(?:publish|release|upload|deploy|install|closeAndRelease)|^dotnet (?:publish|nuget)\b|^cmake .*(?:--install|--target install)\b/,
    "ships",
  ],
  [
    /^(?:npm|pnpm|yarn|bun) (?:install|i|ci|add)\b|^yarn$|^(?:pip3?|pipx|apt|apt-get|brew|go|cargo|gem|bundle|poetry|composer|playwright|pre-commit) install\b/,
    "installs",
  ],
  [
    /^(?:uv (?:sync|lock|pip|tool|venv)|go (?:get|mod download)|apt-get|curl|wget|composer (?:update|require)|dotnet (?:restore|tool))\b/,
    "installs",
  ],
  [
    / --watch(?:All)?(?!=false)(?:[ =]|$)| --inspect-brk\b|^(?:tsc|rollup|tsup|tsdown|jest|vitest|mocha)\b.* -\w?w\b/,
    "watches",
  ],
  [
    /^(?:nodemon|vitest (?:watch|dev)|cypress open|(?:vitest|playwright) .*--ui|(?:vite|vitepress|next|nuxt|astro) (?:dev|serve|start|preview))\b|^vite$/,
    "watches",
  ],
  [/^react-scripts test\b(?!.*--watchAll=false)/, "watches"],
  [/^(?:vitest|cargo) bench\b|^go test .*-(?:bench|fuzz)\b/, "watches"],
  [/^(?:cargo|dotnet) watch\b|^gradlew? .*--continuous\b|^(?:sphinx-autobuild|ptw|watchexec)\b/, "watches"],
  // Asking for a version or for help runs nothing.
  [/^\S+(?: \w+)? (?:--version|--help|-h)$|^(?:ruff|golangci-lint) (?:version|clean|cache)\b/, "quiet"],

  [/^(?:vitest|jest|pytest|go test) .*(?:-u|--?update\w*|--snapshot-update)(?: |$)/, "test", "rewrites"],
  [/^mvnw? (?=.*-D(?:skipTests|maven\.test\.skip)(?!=false)).*\b(?:verify|package|compile)(?: |$)/, "build"],
  [/^mvnw? (?:.* )?(?:test|verify)(?: |$)/, "test"],
  [
    /^gradlew? (?:.* )?(?<!(?:-x|--exclude-task) )(?:\S*:)?(?:test|check|allTests|test\w+|(?!assemble|compile)[a-z]\w*Test)(?: |$)/,
    "test",
  ],
  [
    /^(?:vitest|jest|mocha|ava|tap|uvu|jasmine|karma|pytest|unittest|gotestsum|ginkgo|rspec|(?:simple-)?phpunit|pest|paratest|ctest|bats)(?: |$)/,
    "test",
  ],
  [
    /^(?:node|tsx) .*--test(?: |$)|^(?:go|cargo|bun|deno|dotnet|playwright|react-scripts|ng|hatch|manage\.py|rails|artisan|meson|bazel|swift|mix) test\b|^(?:cargo nextest|cypress run)\b/,
    "test",
  ],

  [
    /^(?:eslint|biome|oxlint|stylelint|ruff|golangci-lint|standard|xo|markdownlint\S*|cargo clippy)\b.* --(?:fix|write|apply)\b/,
    "lint",
    "rewrites",
  ],
  [
    /^(?:rubocop|standardrb) (?:.* )?(?:-[aAx]|--auto-?correct\S*|--fix\S*)(?: |$)|^(?:mvnw?|gradlew?) .*(?:spotless:?apply|ktlintFormat|fmt:format)|^codespell .*(?:-w|--write-changes)\b/i,
    "lint",
    "rewrites",
  ],
  [
    /^(?:php-cs-fixer fix|rector|pint|phpcbf|dotnet format)\b(?!.* --(?:dry-run|test|verify-no-changes))|^clang-format .*-i\b|^(?:go|golangci-lint|hatch) fmt\b(?!.* --(?:check|diff))/,
    "lint",
    "rewrites",
  ],
  [
    /^(?:oxfmt|black|isort|ruff format|cargo fmt|rustfmt)\b(?!.* (?:--check|--diff|-c\b))|^(?:prettier|gofmt|goimports|gofumpt) .*(?:--write|-w)\b/,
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
  [
    /^(?:standardrb|brakeman|psalm|phpcs|php-cs-fixer|parallel-lint|pint|rector|dotnet format|(?:run-)?clang-tidy|clang-format|cppcheck|cpplint|ktlint|detekt|rustfmt|ty check|hatch fmt|codespell)(?: |$)/,
    "lint",
  ],
  [
    /^mvnw? .*\b(?:spotless|checkstyle|pmd|spotbugs|fmt|ktlint|detekt):check\b|^gradlew? (?:.* )?(?:\S*:)?(?:spotlessCheck|ktlintCheck|detekt\w*|lint\w*|checkstyle\w+|apiCheck)(?: |$)/,
    "lint",
  ],
  [/^(?:tsc|vue-tsc|tsgo)\b.* --noEmit\b/, "lint"],
  [/^(?:(?:python[\d.]*|bash|sh) (?:-\S+ )*(?:\S*\/)?)?(?:run[-_]?)?tests?\.(?:py|sh)(?: |$)/, "test"],
  [/^(?:tsc|vue-tsc|tsgo)(?: |$)/, "check-or-build"],

  [/^(?:tsup|tsdown|rollup|rolldown|webpack|esbuild|unbuild|babel|swc|build|sphinx-build)(?: |$)/, "build"],
  [
    /^(?:go|cargo|dotnet|vite|vitepress|next|nuxt|astro|parcel|ng|react-scripts|uv|poetry|pdm|hatch|flit|bun|mkdocs|mdbook|gem|bazel|swift) build\b|^cmake --build\b/,
    "build",
  ],
  [
    /^mvnw? (?:.* )?(?:package|compile)(?: |$)|^gradlew? (?:.* )?(?:\S*:)?(?:build|assemble\w*)(?: |$)/,
    "build",
  ],

  [
    /^(?:echo|printf|exit|true|false|cd|set|export|rm|rimraf|mkdir|cp|mv|touch|cat|ls|test|\[|chmod|sleep|tee|grep|git)(?: |$)/,
    "quiet",
  ],
];

/** Undefined for a program that we don't know. */
export function effectsOfTool(words: readonly string[]): Effect[] | undefined {
  const command = words.join(" ");
  const [, ...effects] = TOOLS.find(([pattern]) => pattern.test(command)) ?? [];
  return effects.length > 0 ? effects : undefined;
}
