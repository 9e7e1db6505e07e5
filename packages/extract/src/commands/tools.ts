import type { CommandKind } from "@gromit/fact/contract";
import { matchCall } from "./call-patterns.js";
import { DATABASE_CALLS, INSTALLING_CALLS, INTERACTIVE_CALLS, SHIPPING_CALLS } from "./hazards.js";

/**
 * What running a tool amounts to. `check-or-build` is left to the script's name, `ships`, `watches` and
 * `database` are never offered, and `quiet` says nothing either way.
 */
type Effect =
  CommandKind | "check-or-build" | "rewrites" | "installs" | "ships" | "watches" | "database" | "quiet";

/** `unknown` stands for a program that could do anything, and `checks:Go` for a tool of that language. */
export type Effects = readonly (Effect | "unknown" | `checks:${string}`)[];

export const NEVER_OFFERED: Effects = ["ships", "watches", "database"];

const MAVEN = "mvnw?";
const GRADLE = "gradlew?";

const ASKS_ONLY = [
  /^\S+(?: \w+)? (?:--version|--help|-h)$/,
  matchCall("(?:ruff|golangci-lint) (?:version|clean|cache)"),
];

const TESTS = [
  matchCall(MAVEN, / (?:.* )?(?:test|verify)(?: |$)/),
  matchCall(GRADLE, / (?:.* )?(?<!(?:-x|--exclude-task) )(?:\S*:)?(?:check|allTests|test\w*)(?: |$)/),
  matchCall(GRADLE, / (?:.* )?(?<!(?:-x|--exclude-task) )(?:\S*:)?(?!assemble|compile)[a-z]\w*Test(?: |$)/),
  matchCall("sbt", / (?:.*[ ;/])?\+?test(?:Only|Quick)?(?:[ ;]|$)/),
  matchCall(`vitest, jest, _?mocha, ava, tap, uvu, jasmine, karma, cypress run, pytest, unittest, gotestsum, ginkgo,
    cargo nextest, rspec, (?:simple-)?phpunit, pest, paratest, ctest, bats, busted, rails test:(?:all|system)`),
  matchCall("node, tsx", / .*--test(?: |$)/),
  matchCall(
    `go, cargo, bun, deno, dotnet, playwright, react-scripts, craco, ng, hatch, manage\\.py, django-admin, django,
    rails, artisan, meson, bazel, bazelisk, swift, mix, dart, flutter`,
    / test(?: |$)/,
  ),
  matchCall("rails", / (?:db:test:prepare )test(?: |$)/),
  /^(?:(?:python[\d.]*|bash|sh) (?:-\S+ )*(?:\S*\/)?)?(?:run[-_]?)?tests?\.(?:py|sh)(?: |$)/,
];

const REWRITING_LINTERS = [
  matchCall(
    "eslint, biome, oxlint, stylelint, ruff, golangci-lint, standard, xo, markdownlint[\\w-]*, cargo clippy, swiftlint",
    /.* --(?:fix|write|apply)\b/,
  ),
  matchCall("rubocop, standardrb", / (?:.* )?(?:-[aAx]|--auto-?correct\S*|--fix\S*)(?: |$)/),
  matchCall(`${MAVEN}, ${GRADLE}`, / .*(?:spotless(?::a|A)pply|ktlintFormat|fmt:format)/),
  matchCall("codespell", / .*(?:-w|--write-changes)\b/),
  matchCall(
    "php-cs-fixer fix, rector, pint, phpcbf, dotnet format",
    /(?!.* --(?:dry-run|test|verify-no-changes))/,
  ),
  matchCall("clang-format", / .*-i\b/),
  matchCall(
    "(?:go|golangci-lint|hatch|deno|terraform|tofu) fmt, mix format, stylua",
    /(?!.* --?(?:check|diff))/,
  ),
  matchCall("oxfmt, black, isort, ruff format, cargo fmt, rustfmt", /(?!.* (?:--check|--diff|-c\b))/),
  matchCall("prettier, gofmt, goimports, gofumpt, buf format, shfmt", / (?:.* )?(?:--write|-w)\b/),
  matchCall("dart format", /(?!.* (?:-o|--output)[ =](?:none|show))/),
];

const LINTERS = [
  matchCall(`eslint, biome, oxlint, oxfmt, prettier, stylelint, standard, xo, markdownlint[\\w-]*, knip, publint, depcruise,
    svelte-check, (?:next|ng|deno) lint, deno (?:fmt|check), actionlint, shellcheck, codespell,
    ruff, flake8, pylint, mypy, pyright, black, isort, ty check, hatch fmt,
    golangci-lint run, staticcheck, gofmt, go vet, cargo (?:clippy|fmt|check), rustfmt,
    rubocop, standardrb, brakeman, phpstan, psalm, phpcs, php-cs-fixer, parallel-lint, pint, rector,
    dotnet format, (?:run-)?clang-tidy, clang-format, cppcheck, cpplint, ktlint, detekt,
    mix (?:format|credo|dialyzer), (?:dart|flutter) analyze, dart format, swiftlint, luacheck, stylua,
    buf (?:lint|breaking), sqlfluff lint, (?:terraform|tofu) (?:fmt|validate), tflint`),
  matchCall(MAVEN, / .*\b(?:spotless|checkstyle|pmd|spotbugs|fmt|ktlint|detekt):check\b/),
  matchCall(
    GRADLE,
    / (?:.* )?(?:\S*:)?(?:spotlessCheck|ktlintCheck|detekt\w*|lint\w*|checkstyle\w+|apiCheck)(?: |$)/,
  ),
  matchCall("sbt", / .*\bscalafmtCheck/),
  matchCall("tsc, vue-tsc, tsgo", /.* --noEmit\b/),
];

/** What these make is a tool for the project's own use. */
const BUILDS_A_TOOL = [
  matchCall("go build", / (?:.* )?(?:\.\/)?(?:internal\/|cmd\/)?(?:tools?|hack|scripts?)(?:\/|$)/),
  matchCall("cargo build", /.* (?:-p|--package|--bin)[ =]xtask\b/),
];

const BUILDS = [
  matchCall("tsup, tsdown, rollup, rolldown, webpack, esbuild, unbuild, babel, swc, build, sphinx-build"),
  matchCall(
    `go, cargo, dotnet, vite, vitepress, next, nuxt, astro, parcel, ng, react-scripts, uv, poetry, pdm, hatch, flit,
    bun, mkdocs, mdbook, gem, bazel, bazelisk, swift`,
    / build\b/,
  ),
  matchCall("cmake --build, mix compile, sbt compile"),
  matchCall(MAVEN, / (?:.* )?(?:package|compile)(?: |$)/),
  matchCall(GRADLE, / (?:.* )?(?:\S*:)?(?:build|assemble\w*)(?: |$)/),
];

const SHELL_CHORES =
  matchCall(`echo, printf, exit, true, false, cd, set, export, rm, rimraf, mkdir, cp, mv, touch, cat,
  ls, test, \\[, chmod, sleep, tee, grep, git`);

/** Matched against a command whose launchers are gone and whose program has no folder. The first row decides. */
const TOOLS: readonly (readonly [readonly RegExp[], ...Effect[]])[] = [
  [SHIPPING_CALLS, "ships"],
  [INSTALLING_CALLS, "installs"],
  [INTERACTIVE_CALLS, "watches"],
  [DATABASE_CALLS, "database"],
  [[...ASKS_ONLY, ...BUILDS_A_TOOL], "quiet"],
  [
    [matchCall("vitest, jest, pytest, go test", / .*(?:-u|--?update\w*|--snapshot-update)(?: |$)/)],
    "test",
    "rewrites",
  ],
  [
    [
      matchCall(
        MAVEN,
        / (?=.*-D(?:skipTests|maven\.test\.skip)(?!=false)).*\b(?:verify|package|compile)(?: |$)/,
      ),
    ],
    "build",
  ],
  [TESTS, "test"],
  [REWRITING_LINTERS, "lint", "rewrites"],
  [LINTERS, "lint"],
  [[matchCall("tsc, vue-tsc, tsgo")], "check-or-build"],
  [BUILDS, "build"],
  [[SHELL_CHORES], "quiet"],
];

/** Undefined for a program that we don't know. */
export function effectsOfTool(words: readonly string[]): Effect[] | undefined {
  const command = words.join(" ");
  const [, ...effects] = TOOLS.find(([patterns]) => patterns.some((pattern) => pattern.test(command))) ?? [];
  return effects.length > 0 ? effects : undefined;
}
