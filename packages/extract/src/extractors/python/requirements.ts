import { getTable, getTexts } from "@gromit/text/internal";
import type { Found } from "../../formats/code.js";
import type { Parsed } from "../../formats/parsed.js";
import { readDependencyTable } from "../frameworks.js";
import { citeKey } from "../manifest-facts.js";

const FOR_RUNNING = [
  ["project", "dependencies"],
  ["options", "install_requires"],
];
const FOR_WORKING = [
  ["dependency-groups"],
  ["project", "optional-dependencies"],
  ["tool", "uv", "dev-dependencies"],
  ["tool", "pdm", "dev-dependencies"],
  ["options.extras_require"],
  ["options", "tests_require"],
];

/** The packages that a pyproject.toml or a setup.cfg asks for, by their normal names. */
export function declaredRequirements(manifest: Parsed): { runtime: Found[]; all: Found[] } {
  const listed = (keys: string[]) =>
    getTexts(manifest.value, ...keys)
      .flatMap((text) => text.split("\n"))
      .map((text) => ({ text, evidence: citeKey(manifest, ...keys) }));
  const inPoetry = (...keys: string[]) => readDependencyTable(manifest, "tool", "poetry", ...keys);
  const groups = Object.keys(getTable(manifest.value, "tool", "poetry", "group"));

  const runtime = [...FOR_RUNNING.flatMap(listed), ...inPoetry("dependencies")].map(toPackageName);
  const others = [
    ...FOR_WORKING.flatMap(listed),
    ...inPoetry("dev-dependencies"),
    ...groups.flatMap((group) => inPoetry("group", group, "dependencies")),
  ];
  return { runtime, all: [...others.map(toPackageName), ...runtime] };
}

/** `Flask_Login[extra]>=1` asks for `flask-login`. */
export function toPackageName({ text, evidence }: Found): Found {
  return { text: (/^[\w.-]*/.exec(text.trim())?.[0] ?? "").toLowerCase().replace(/[._]/g, "-"), evidence };
}
