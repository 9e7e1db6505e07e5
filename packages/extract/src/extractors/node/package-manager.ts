import { foldersAbove, getText, shellQuote } from "@gromit/text/internal";
import type { ProjectFiles } from "../../commands/project-files.js";
import type { Parsed } from "../../formats/parsed.js";

export interface PackageManager {
  readonly name: string;
  readonly markers: readonly string[];
  /** Starts an installed program, and never downloads one. */
  readonly exec: string;
  /** What goes between a script's name and arguments for it. */
  readonly beforeArguments: string;
}

const NPM = {
  name: "npm",
  markers: ["package-lock.json", "npm-shrinkwrap.json"],
  exec: "npm exec --no --",
  beforeArguments: " --",
};

const MANAGERS: readonly PackageManager[] = [
  {
    name: "pnpm",
    markers: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
    exec: "pnpm exec",
    beforeArguments: "",
  },
  { name: "yarn", markers: ["yarn.lock", ".yarnrc.yml"], exec: "yarn run", beforeArguments: "" },
  { name: "bun", markers: ["bun.lock", "bun.lockb"], exec: "bun run", beforeArguments: "" },
  NPM,
];

/** With no lockfile and no `packageManager`, npm is only the likeliest. */
export const UNSTATED: PackageManager = { ...NPM };

export const MANAGER_INPUTS = [`**/{${MANAGERS.flatMap(({ markers }) => markers).join(",")}}`];

/** The nearest `packageManager` field or lockfile decides. */
export function chooseManager(
  manifest: Parsed,
  manifestsByFolder: ReadonlyMap<string, Parsed>,
  project: ProjectFiles,
): PackageManager {
  for (const folder of foldersAbove(manifest.path)) {
    const stated = getText(manifestsByFolder.get(folder)?.value, "packageManager");
    const found =
      MANAGERS.find(({ name }) => stated?.split("@")[0] === name) ??
      MANAGERS.find(({ markers }) => markers.some((marker) => project.has(folder, marker)));
    if (found) return found;
  }
  return UNSTATED;
}

export function runScript({ name }: PackageManager, script: string): string {
  // `bun test` is bun's own runner, not the script.
  return script === "test" && name !== "bun" ? `${name} test` : `${name} run ${shellQuote(script)}`;
}
