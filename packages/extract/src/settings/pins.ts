import { inlineCode } from "@gromit/text";
import { type Check, search } from "./check.js";

/** An alias such as `lts/*` or `stable` pins nothing. */
const BARE = /^[ \t]*(?:v|ruby-)?(\d[\w.+-]*)/m;
const listed = (names: string) => new RegExp(`^(?:${names})[ \\t=]+["']?((?:[a-z]+-)?\\d[\\w.+-]*)`, "m");

const MANAGED = {
  Node: "node|nodejs",
  Python: "python",
  Ruby: "ruby",
  Go: "go|golang",
  Rust: "rust",
  Java: "java",
  PHP: "php",
};

const PINS: readonly (readonly [tool: string, path: string, version: RegExp])[] = [
  ["Node", ".nvmrc", BARE],
  ["Node", ".node-version", BARE],
  ["Node", "package.json", /"volta"\s*:\s*\{[^{}]*"node"\s*:\s*"(\d[^"]*)"/],
  ["Python", ".python-version", BARE],
  ["Ruby", ".ruby-version", BARE],
  ["Java", ".java-version", BARE],
  ["Java", ".sdkmanrc", listed("java")],
  ["Go", ".go-version", BARE],
  ["Go", "go.mod", /^toolchain go(\S+)/m],
  ["Rust", "rust-toolchain.toml", /^channel\s*=\s*["'](\d[^"']*|nightly[^"']*)/m],
  ["Rust", "rust-toolchain", /^(?:channel\s*=\s*["'])?(\d[\w.-]*|nightly[\w-]*)/m],
  [".NET SDK", "global.json", /"sdk"\s*:\s*\{[^{}]*"version"\s*:\s*"(\d[^"]*)"/],
  [
    "Gradle",
    "gradle/wrapper/gradle-wrapper.properties",
    /^distributionUrl.*gradle-(\d[\w.-]{0,60})-(?:bin|all)/m,
  ],
  ["Maven", ".mvn/wrapper/maven-wrapper.properties", /^distributionUrl.*apache-maven-(\d[\w.-]{0,60})-bin/m],
  ["Bazel", ".bazelversion", BARE],
  ...[".tool-versions", "mise.toml", ".mise.toml"].flatMap((path) =>
    Object.entries(MANAGED).map(([tool, names]) => [tool, path, listed(names)] as const),
  ),
];

export const pinnedToolchains: Check = {
  inputs: PINS.map(([, path]) => path),

  async find({ repo }) {
    // Pins can disagree, and choosing one would hide that.
    const pins = [];
    for (const [tool, path, version] of PINS) {
      const found = await search(repo, path, version);
      if (found) pins.push({ ...found, text: `${tool} ${found.value.slice(0, 40)} (${inlineCode(path)})` });
    }
    if (pins.length === 0) return [];
    return [
      {
        content: `Pinned: ${pins.map(({ text }) => text).join(", ")}`,
        evidence: pins.map(({ evidence }) => evidence),
      },
    ];
  },
};
