import type { Effects } from "./tools.js";

/** The programs that check only one family of languages. A command that runs none of them may check any. */
const ECOSYSTEMS: readonly { readonly programs: RegExp; readonly languages: readonly string[] }[] = [
  {
    programs:
      /^(?:vitest|jest|mocha|ava|karma|grunt|gulp|eslint|biome|oxlint|tsc|vue-tsc|tsup|tsdown|rollup|webpack|vite|next|playwright|cypress)$/,
    languages: ["JavaScript", "TypeScript", "Vue", "Svelte", "Astro", "CSS", "HTML"],
  },
  {
    programs:
      /^(?:python[\d.]*|pytest|unittest|tox|nox|ruff|flake8|pylint|mypy|pyright|black|isort|ty|uv|poetry|pdm|hatch|flit|build|.*\.py)$/,
    languages: ["Python", "Cython"],
  },
  { programs: /^(?:go|gofmt|gotestsum|golangci-lint|staticcheck)$/, languages: ["Go"] },
  { programs: /^cargo$/, languages: ["Rust"] },
  { programs: /^shellcheck$/, languages: ["Shell"] },
  {
    programs: /^(?:markdownlint.*|actionlint|codespell|sphinx-build|mkdocs|mdbook)$/,
    languages: ["Markdown"],
  },
  { programs: /^(?:mvnw?|gradlew?|ktlint|detekt)$/, languages: ["Java", "Kotlin", "Scala", "Groovy"] },
  { programs: /^dotnet$/, languages: ["C#", "F#", "Visual Basic"] },
  { programs: /^(?:rspec|rubocop|standardrb|brakeman|rails|gem)$/, languages: ["Ruby"] },
  {
    programs: /^(?:(?:simple-)?phpunit|pest|paratest|artisan|phpstan|psalm|phpcs|php-cs-fixer|pint|rector)$/,
    languages: ["PHP"],
  },
];

export function checkedBy(program: string): Effects {
  const languages = ECOSYSTEMS.find(({ programs }) => programs.test(program))?.languages ?? [];
  return languages.map((language) => `checks:${language}` as const);
}
