import type { Finding } from "@gromit/fact/contract";
import { createGlobMatcher } from "@gromit/files/glob";
import { type Check, search } from "./check.js";

/** A setting in one section of a TOML or INI file. */
const under = (section: string, setting: RegExp) =>
  new RegExp(`^\\[(?:${section})\\].*\\n(?:(?!\\[).*\\n)*?${setting.source}`, "mi");
/** Text on a line that isn't a comment. */
const stated = (setting: RegExp) =>
  new RegExp(`^(?![ \\t]*(?://|#|<!--|/?\\*)).*?(?:${setting.source})`, "m");

const STRICT = /^strict *= *true/;
const PYTEST = ["pyproject.toml", "pytest.ini", "setup.cfg", "tox.ini"];
const GRADLE = ["build.gradle.kts", "build.gradle"];
const MSBUILD = ["{,src/,eng/,build/}*.{props,targets}"];
const CRATE_ROOTS = ["src/lib.rs", "src/main.rs"];

/** Globs of where a setting may be, how it is written, and what it means. `$1` is the pattern's group. */
const SETTINGS: readonly (readonly [paths: readonly string[], pattern: RegExp, meaning: string])[] = [
  [
    ["pyproject.toml", "mypy.ini", ".mypy.ini", "setup.cfg"],
    under("(?:tool\\.)?mypy", STRICT),
    "mypy checks types in strict mode",
  ],
  [
    ["pyproject.toml", "mypy.ini", ".mypy.ini", "setup.cfg"],
    under("(?:tool\\.)?mypy", /^disallow_untyped_defs *= *true/),
    "mypy refuses functions without type annotations",
  ],
  [
    ["pyproject.toml"],
    under("tool\\.(?:based)?pyright", /^typeCheckingMode *= *["']strict/),
    "pyright checks types in strict mode",
  ],
  [
    ["pyrightconfig.json"],
    stated(/"typeCheckingMode"\s*:\s*"strict"/),
    "pyright checks types in strict mode",
  ],
  [
    PYTEST,
    under(
      "(?:tool[.:])?pytest(?:\\.ini_options)?",
      /^filterwarnings *=[\s[]*(?:#.*\n\s*)*["']?error["']?[,\]\n]/,
    ),
    "pytest turns warnings into errors",
  ],
  [
    ["Cargo.toml"],
    under("(?:workspace\\.)?lints\\.rust", /^unsafe_code *=.*"(?:forbid|deny)"/),
    "`unsafe` Rust is refused",
  ],
  [CRATE_ROOTS, /^#!\[(?:forbid|deny)\([^()]*\bunsafe_code/m, "`unsafe` Rust is refused"],
  [
    ["Cargo.toml"],
    under("(?:workspace\\.)?lints\\.rust", /^missing_docs *=.*"(?:forbid|deny)"/),
    "Public Rust items must have doc comments",
  ],
  [CRATE_ROOTS, /^#!\[(?:forbid|deny)\([^()]*\bmissing_docs/m, "Public Rust items must have doc comments"],
  [CRATE_ROOTS, /^#!\[(?:forbid|deny)\([^()]*\bwarnings/m, "Rust warnings are errors"],
  [
    ["Cargo.toml"],
    under("(?:workspace\\.)?lints\\.clippy", /^(all|pedantic|unwrap_used) *=.*"(?:forbid|deny)"/),
    "Clippy denies `clippy::$1`",
  ],
  [["pom.xml"], stated(/<failOnWarning>true|>-Werror</), "Java compiler warnings fail the build"],
  [["pom.xml"], stated(/-Xplugin:ErrorProne/), "Error Prone checks Java as it compiles"],
  [
    GRADLE,
    stated(/allWarningsAsErrors(?: *= *|\.set\()true|["']-Werror["']/),
    "Compiler warnings fail the build",
  ],
  [
    GRADLE,
    stated(/\bexplicitApi\(\)/),
    "Kotlin's explicit API mode requires visibility and types on public declarations",
  ],
  [MSBUILD, stated(/<TreatWarningsAsErrors>true/), ".NET compiler warnings fail the build"],
  [MSBUILD, stated(/<Nullable>enable/), "C# nullable reference types are checked"],
  // An indented command is under a condition.
  [
    ["CMakeLists.txt"],
    /^(?:add_compile_options|target_compile_options|set)\([^()]*-Werror[\s")]/im,
    "Compiler warnings fail the build",
  ],
  [["CMakeLists.txt"], /^set\(CMAKE_C_STANDARD (\d+)/im, "C code is compiled as C$1"],
  [["CMakeLists.txt"], /^set\(CMAKE_CXX_STANDARD (\d+)/im, "C++ code is compiled as C++$1"],
  [
    ["phpstan.neon", "phpstan.neon.dist", "phpstan.dist.neon", "phpstan/config.neon"],
    /^[ \t]+level: *(\w+)/m,
    "PHPStan checks types at level $1",
  ],
  [["psalm.xml", "psalm.xml.dist"], /\berrorLevel="(\d)"/, "Psalm checks types at level $1"],
];

export const strictSettings: Check = {
  inputs: SETTINGS.flatMap(([paths]) => paths),

  async find({ repo }) {
    const findings = new Map<string, Finding>();
    for (const [paths, pattern, meaning] of SETTINGS) {
      const isPlace = createGlobMatcher(paths);
      const places = repo.files.filter(({ path }) => isPlace(path));
      const matches = await Promise.all(places.map(({ path }) => search(repo, path, pattern)));
      const found = matches.find((match) => match !== undefined);
      if (found)
        findings.set(meaning, { content: meaning.replace("$1", found.value), evidence: [found.evidence] });
    }
    return [...findings.values()];
  },
};
