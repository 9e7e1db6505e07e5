import type { FileRole } from "@gromit/fact/contract";
import { getFileName } from "@gromit/text/internal";

/**
 * Each language's extensions, or whole file names after `=`, by the role its files usually have. This serves
 * files that no language pack names, and callers that have no packs. A new pack needs no row here.
 */
const LANGUAGES: Partial<Record<FileRole, Record<string, string>>> = {
  source: {
    Astro: "astro",
    C: "c h",
    "C#": "cs csx",
    "C++": "cc cpp cxx c++ cppm ixx hh hpp hxx h++ ipp tcc txx cu cuh hip ino",
    Clojure: "clj cljs cljc",
    CSS: "css scss sass less styl",
    Cython: "pyx pxd",
    Dart: "dart",
    Elixir: "ex exs",
    Erlang: "erl hrl",
    "F#": "fs fsi fsx",
    Go: "go",
    GraphQL: "graphql gql",
    Groovy: "groovy",
    Haskell: "hs",
    HTML: "html htm",
    Java: "java",
    JavaScript: "js jsx mjs cjs es6 jsm",
    Julia: "jl",
    Kotlin: "kt kts",
    Lua: "lua",
    "Objective-C": "m mm",
    OCaml: "ml mli",
    Perl: "pl pm",
    PHP: "php phtml",
    PowerShell: "ps1 psm1",
    Protobuf: "proto",
    Python: "py pyi pyw wsgi",
    R: "r",
    Ruby: "rb rake rbw thor",
    Rust: "rs",
    Scala: "scala sc",
    Shell: "sh bash zsh ksh bats fish",
    SQL: "sql",
    Svelte: "svelte",
    Swift: "swift",
    Terraform: "tf tofu",
    TypeScript: "ts tsx mts cts",
    "Visual Basic": "vb",
    Vue: "vue",
    Zig: "zig",
  },
  docs: {
    AsciiDoc: "adoc",
    Markdown: "md mdx mdc markdown",
    reStructuredText: "rst",
    Text: "txt =readme =license =licence =copying =notice =authors =contributing =changelog",
  },
  config: {
    CMake: "cmake =cmakelists.txt",
    Dockerfile: "dockerfile =dockerfile =containerfile",
    "Go module": "=go.mod =go.work",
    Gradle: "gradle",
    INI: "ini cfg conf properties",
    JSON: "json jsonc json5",
    Just: "just =justfile",
    Makefile: "mk =makefile =gnumakefile",
    Ruby: "gemspec =gemfile =rakefile",
    Solution: "sln",
    TOML: "toml =pipfile",
    XML: "xml csproj fsproj vbproj slnx props targets",
    YAML: "yml yaml",
  },
  data: { CSV: "csv tsv", Gettext: "po pot", SVG: "svg" },
};

const BY_KEY = new Map(
  Object.entries(LANGUAGES).flatMap(([role, languages]) =>
    Object.entries(languages).flatMap(([language, keys]) =>
      keys.split(" ").map((key) => [key, { language, role: role as FileRole }] as const),
    ),
  ),
);

export function detectLanguage(path: string): { language: string; role: FileRole } {
  // `phpunit.xml.dist` is a `phpunit.xml` to be copied.
  const name = getFileName(path)
    .toLowerCase()
    .replace(/(\.\w+)\.dist$/, "$1");
  const extension = name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
  const variantOf = name.startsWith("dockerfile.") ? "=dockerfile" : "";
  const known = BY_KEY.get(`=${name}`) ?? BY_KEY.get(extension) ?? BY_KEY.get(variantOf);
  return known ?? { language: "Other", role: name.startsWith(".") ? "config" : "data" };
}
