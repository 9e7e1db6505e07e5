import { matchOneWord } from "@gromit/text/internal";
import type { Effects } from "./tools.js";

const WEB_LANGUAGES = ["JavaScript", "TypeScript", "Vue", "Svelte", "Astro", "CSS", "HTML"];

/** The programs that check only one family of languages. A command that runs none of them may check any. */
const ECOSYSTEMS: readonly (readonly [programs: RegExp, languages: readonly string[]])[] = [
  [
    matchOneWord(`vitest jest mocha ava tap uvu jasmine karma grunt gulp eslint biome oxlint tsc vue-tsc tsup tsdown rollup
      webpack vite next ng react-scripts craco playwright cypress node tsx bun deno`),
    WEB_LANGUAGES,
  ],
  [
    matchOneWord(String.raw`python[\d.]* pytest unittest django(?:-admin)? tox nox ruff flake8 pylint mypy pyright black isort
      ty uv poetry pdm hatch flit build .*\.py`),
    ["Python", "Cython"],
  ],
  [matchOneWord("go gofmt gotestsum golangci-lint staticcheck"), ["Go"]],
  [matchOneWord("cargo"), ["Rust"]],
  [matchOneWord("shellcheck"), ["Shell"]],
  [matchOneWord("markdownlint.* actionlint codespell sphinx-build mkdocs mdbook"), ["Markdown"]],
  [matchOneWord("mvnw? gradlew? sbt ktlint detekt"), ["Java", "Kotlin", "Scala", "Groovy"]],
  [matchOneWord("dotnet"), ["C#", "F#", "Visual Basic"]],
  [matchOneWord("rspec rubocop standardrb brakeman rails gem ruby"), ["Ruby"]],
  [
    matchOneWord("(?:simple-)?phpunit pest paratest artisan phpstan psalm phpcs php-cs-fixer pint rector"),
    ["PHP"],
  ],
  [matchOneWord("mix"), ["Elixir", "Erlang"]],
  [matchOneWord("dart flutter"), ["Dart"]],
  [matchOneWord("swift"), ["Swift", "Objective-C", "C", "C++"]],
  [matchOneWord("swiftlint"), ["Swift"]],
  [matchOneWord("busted luacheck stylua"), ["Lua"]],
  [matchOneWord("buf"), ["Protobuf"]],
  [matchOneWord("sqlfluff"), ["SQL"]],
  [matchOneWord("terraform tofu tflint"), ["Terraform"]],
];

export function checkedBy(program: string): Effects {
  const [, languages = []] = ECOSYSTEMS.find(([programs]) => programs.test(program)) ?? [];
  return languages.map((language) => `checks:${language}` as const);
}
