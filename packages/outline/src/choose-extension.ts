// Some files are code in a language whose extension they lack: a script, a Rakefile, an Objective-C header.
import { getFileName } from "@gromit/text/internal";

/** Other extensions, and whole names after `=`, by the extension that they are read as. */
const SOURCE_ALIASES = {
  cpp: "c++ h++ cppm ixx tcc txx ino",
  cs: "csx",
  js: "es6 jsm",
  php: "phtml",
  py: "pyw wsgi",
  rb: "rbw thor",
};
/** The same for files that set a tool up. They are outlined, but keep their language and role. */
const CONFIG_ALIASES = {
  cs: "cake",
  py: "bzl star =sconstruct =sconscript",
  rb: "ru gemspec podspec =rakefile =capfile =fastfile =guardfile =vagrantfile",
  sh: "=.bashrc =.bash_aliases =.bash_profile =.profile =.zshrc =.envrc =pkgbuild",
  tf: "=terragrunt.hcl",
};
/** The programs that a `#!` line may name, without their versions. */
const INTERPRETERS = {
  bats: "bats",
  dart: "dart",
  exs: "elixir",
  js: "node nodejs zx babel-node",
  kts: "kotlin",
  lua: "lua luajit resty",
  php: "php php-cgi",
  py: "python pythonw pypy uv pipx",
  rb: "ruby jruby",
  rs: "rust-script",
  sc: "scala scala-cli amm",
  sh: "sh ash bash dash ksh mksh zsh",
  swift: "swift",
  ts: "bun deno ts-node tsx",
};

/** Extensions that don't say what a file is. A number is the end of a version, as in `migrate-1.2`. */
const SAYS_NOTHING = /^(?:|\d+|cgi|fcgi|command|inc|install|module|theme)$/;
const OBJECTIVE_C = /^[ \t]*(?:@(?:interface|implementation|protocol|class|import)\b|#[ \t]*import\b)/m;
/** The kernel reads no more of a `#!` line than this. */
const MAX_SHEBANG_LENGTH = 256;

function invert(table: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(
    Object.entries(table).flatMap(([value, keys]) => keys.split(" ").map((key) => [key, value] as const)),
  );
}

const [SOURCES, CONFIGS, PROGRAMS] = [invert(SOURCE_ALIASES), invert(CONFIG_ALIASES), invert(INTERPRETERS)];

/** In lower case, without its dot. Empty if the file has none. */
export function readExtension(path: string): string {
  const name = getFileName(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
}

/** The extension of the built-in language that a file is written in, or else its own. */
export function chooseExtension(path: string, text = ""): string {
  const own = readExtension(path);
  if (mayBeObjectiveC(path)) return OBJECTIVE_C.test(text) ? "m" : own;
  if (own === "hcl" && /\.t(?:f|ofu)test\.hcl$/i.test(path)) return "tf";
  const alias = SOURCES.get(own) ?? findConfigAlias(path);
  return alias ?? (text !== "" && mayBeScript(path) ? readOpening(text) : undefined) ?? own;
}

export function findConfigAlias(path: string): string | undefined {
  return CONFIGS.get(readExtension(path)) ?? CONFIGS.get(`=${getFileName(path).toLowerCase()}`);
}

export function mayBeObjectiveC(path: string): boolean {
  return /\.h$/i.test(path);
}

/** Whether only a file's first line can tell its language. */
export function mayBeScript(path: string): boolean {
  return SAYS_NOTHING.test(readExtension(path));
}

function readOpening(text: string): string | undefined {
  const [line = ""] = text
    .slice(0, MAX_SHEBANG_LENGTH)
    .replace(/^\uFEFF/, "")
    .split("\n", 1);
  if (line.startsWith("<?php")) return "php";
  if (!line.startsWith("#!")) return undefined;
  // The interpreter may come after `env`, its options, or a launcher such as `npx`.
  const programs = line
    .slice(2)
    .split(/\s+/)
    .map((word) => getFileName(word).replace(/\d.*/, ""));
  return programs.map((program) => PROGRAMS.get(program)).find(Boolean);
}
