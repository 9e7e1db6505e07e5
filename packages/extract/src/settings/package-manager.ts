import { getTable, getText, getValue } from "@gromit/text/internal";
import { parseJson } from "../formats/json.js";
import { readParsed } from "../formats/parsed.js";
import type { Check } from "./check.js";

const MANAGERS = ["pnpm", "yarn", "bun", "npm"];

export const packageManager: Check = {
  inputs: ["package.json"],

  async find({ repo }) {
    const manifest = await readParsed({ repo }, "package.json", parseJson);
    if (!manifest) return [];
    const { path, value, lineOf } = manifest;
    const [declared, version] = getText(value, "packageManager")?.split(/[@+]/) ?? [];
    const finding = (name: string, how: string, ...keys: string[]) => [
      {
        content: `${name}${name === declared && version ? ` ${version}` : ""} is ${how}`,
        evidence: [{ path, start_line: lineOf(...keys) }],
      },
    ];

    const allowed = /\bonly-allow(?:@\S{1,100})? +(\w+)/.exec(
      getText(value, "scripts", "preinstall") ?? "",
    )?.[1];
    if (allowed)
      return finding(
        allowed,
        "enforced: `preinstall` refuses other package managers",
        "scripts",
        "preinstall",
      );

    const engine = getTable(value, "devEngines", "packageManager");
    const required = getText(engine, "name");
    if (required && !["warn", "ignore"].includes(String(getValue(engine, "onFail"))))
      return finding(required, "enforced by `devEngines`", "devEngines", "packageManager");

    return declared && MANAGERS.includes(declared)
      ? finding(declared, "the pinned package manager: use no other", "packageManager")
      : [];
  },
};
