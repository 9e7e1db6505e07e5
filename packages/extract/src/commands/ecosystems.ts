/** The programs that check only one family of languages. A command that runs none of them may check any. */
const ECOSYSTEMS: readonly { readonly programs: RegExp; readonly languages: readonly string[] }[] = [
  {
    programs:
      /^(?:vitest|jest|mocha|ava|karma|grunt|gulp|eslint|biome|oxlint|tsc|vue-tsc|tsup|tsdown|rollup|webpack|vite|next|playwright|cypress)$/,
    languages: ["JavaScript", "TypeScript", "Vue", "Svelte", "Astro", "CSS", "HTML"],
  },
  {
    programs: /^(?:python[\d.]*|pytest|unittest|tox|nox|ruff|flake8|pylint|mypy|pyright|black|isort|.*\.py)$/,
    languages: ["Python", "Cython"],
  },
  { programs: /^(?:go|gofmt|gotestsum|golangci-lint|staticcheck)$/, languages: ["Go"] },
  { programs: /^cargo$/, languages: ["Rust"] },
];

export function languagesOfProgram(program: string): readonly string[] {
  return ECOSYSTEMS.find(({ programs }) => programs.test(program))?.languages ?? [];
}
