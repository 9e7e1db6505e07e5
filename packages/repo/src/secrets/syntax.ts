import { getFileName } from "@gromit/text/internal";
import { detectLanguage } from "../classify/languages.js";

/** How a file writes its values. Above all, it tells whether a word without quotes can be one. */
export type Syntax =
  | "code"
  | "shell"
  | "settings"
  | "prose"
  | "translations"
  | "csv"
  | "dotenv"
  | "envrc"
  | "netrc"
  | "pgpass"
  | "htpasswd";

const DOTENV_NAME = /^\.env\.|\.env$|^\.(?:flaskenv|dev\.vars)$/;
/** Hooks read these on every event, and compiling the table below would be a twentieth of their time. */
const RULE_FILE_NAME = /^(?:agents|claude|gemini)\.md$|\.mdc$/;
const TEMPLATE_WORD = /\b(?:example|sample|template|dist)\b/;
const TEMPLATE_SUFFIX = /\.(?:example|sample|template|dist|tpl|tmpl|j2|erb|in)$/;

const LANGUAGE_CODES =
  "ar bg ca cs da de el en es et fa fi fr he hi hr hu it ja ko lt lv nb nl no pl pt ro ru sk sl sr sv th tr uk vi zh";
const LANGUAGE_TAG = `(?:${LANGUAGE_CODES.replaceAll(" ", "|")})(?:[-_][a-z]{2,4})?`;

/** The first row that matches decides. */
const BY_PATH: readonly (readonly [Syntax, RegExp])[] = [
  ["envrc", /\.envrc(?:\.\w{1,20})?$/],
  ["netrc", /(?:^|\/)[._]?(?:netrc|authinfo)$/],
  ["pgpass", /(?:^|\/)\.?pgpass(?:\.conf)?$/],
  ["htpasswd", /(?:^|[/.])htpasswd$/],
  ["translations", /(?:^|\/)(?:_?locales?|i18n|l10n|langs?|translations?)\//],
  ["translations", new RegExp(`(?:^|[/.]|messages_)${LANGUAGE_TAG}\\.(?:json|ya?ml|toml|properties)$`)],
  ["translations", /(?:\.(?:pot?|arb|strings|xlf|xliff|ftl|resx)|strings\.xml|messages\.properties)$/],
  ["shell", /\.(?:bat|cmd|bashrc|zshrc|profile|bash_profile)$/],
  ["settings", /\.(?:cnf|config|plist|service|env)$/],
  ["code", /\.(?:ipynb|hcl|tfvars|nix|bicep)$|jenkinsfile$|vagrantfile$|fastfile$/],
];

/** The languages whose role doesn't tell. */
const BY_LANGUAGE: Readonly<Record<string, Syntax>> = {
  CMake: "shell",
  CSV: "csv",
  Dockerfile: "shell",
  Gradle: "code",
  Just: "shell",
  Makefile: "shell",
  Ruby: "code",
  Shell: "shell",
};

export function detectSyntax(path: string): Syntax {
  const lowerCase = path.toLowerCase();
  const withoutSuffix = lowerCase.replace(TEMPLATE_SUFFIX, "");
  const name = getFileName(lowerCase);
  if (DOTENV_NAME.test(name)) return TEMPLATE_WORD.test(name) ? "settings" : "dotenv";
  if (path === "" || RULE_FILE_NAME.test(name)) return "prose";

  const byPath = BY_PATH.find(([, pattern]) => pattern.test(withoutSuffix));
  if (byPath) return byPath[0];
  const { language, role } = detectLanguage(withoutSuffix);
  const byRole = role === "source" ? "code" : role === "config" ? "settings" : "prose";
  return BY_LANGUAGE[language] ?? byRole;
}
