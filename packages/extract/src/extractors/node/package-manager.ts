import { foldersAbove, getText, getValue, shellQuote } from "@gromit/text/internal";
import type { ProjectFiles } from "../../commands/project-files.js";
import type { Parsed } from "../../formats/parsed.js";

export interface PackageManager {
  readonly name: string;
  readonly markers: readonly string[];
  /** Starts an installed program, and never downloads one. */
  readonly exec: string;
  /** The same for one that the root of the workspace depends on. */
  readonly execFromRoot: string;
  /** What goes between a script's name and arguments for it. */
  readonly beforeArguments: string;
}

const NPM = {
  name: "npm",
  markers: ["package-lock.json", "npm-shrinkwrap.json"],
  exec: "npm exec --no --",
  execFromRoot: "npm exec --no --",
  beforeArguments: " --",
};

const MANAGERS: readonly PackageManager[] = [
  {
    name: "pnpm",
    markers: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
    exec: "pnpm exec",
    execFromRoot: "pnpm exec",
    beforeArguments: "",
  },
  {
    name: "yarn",
    markers: ["yarn.lock", ".yarnrc.yml"],
    exec: "yarn run",
    execFromRoot: "yarn run",
    beforeArguments: "",
  },
  {
    name: "bun",
    markers: ["bun.lock", "bun.lockb"],
    exec: "bun run",
    execFromRoot: "bun run",
    beforeArguments: "",
  },
  NPM,
];

/** With no lockfile and no `packageManager`, npm is only the likeliest. */
export const UNSTATED: PackageManager = { ...NPM };

export const MANAGER_INPUTS = [`**/{${MANAGERS.flatMap(({ markers }) => markers).join(",")}}`];

/** The nearest `packageManager`, `devEngines` or lockfile decides. */
export function chooseManager(
  manifest: Parsed,
  manifestsByFolder: ReadonlyMap<string, Parsed>,
  project: ProjectFiles,
): PackageManager {
  for (const folder of foldersAbove(manifest.path)) {
    const own = manifestsByFolder.get(folder)?.value;
    const [engine] = [getValue(own, "devEngines", "packageManager")].flat();
    const stated = getText(own, "packageManager") ?? getText(engine, "name");
    const found =
      MANAGERS.find(({ name }) => stated?.split("@")[0] === name) ??
      MANAGERS.find(({ markers }) => markers.some((marker) => project.has(folder, marker)));
    // From version 2, Yarn gives a member only the programs that it depends on itself.
    if (found?.name === "yarn" && project.has(folder, ".yarnrc.yml"))
      return { ...found, execFromRoot: "yarn run -T" };
    if (found) return found;
  }
  return UNSTATED;
}

export function runScript({ name }: PackageManager, script: string): string {
  // `bun test` is bun's own runner, not the script.
  return script === "test" && name !== "bun" ? `${name} test` : `${name} run ${shellQuote(script)}`;
}
