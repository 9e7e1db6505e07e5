import type { RunnerProject } from "./runner-project.js";

/** The member that is tested imports what its sibling builds. */
function createWorkspace(name: string, prints: string, files: RunnerProject["files"]): RunnerProject {
  return {
    name,
    needs: ["npm"],
    source: "packages/fares/fare.js",
    tests: ["packages/fares/fare.test.js"],
    prints: [`cd packages/fares && ${prints}`],
    files: {
      "package.json": { name: "root", packageManager: "npm@10.0.0", workspaces: ["packages/*"] },
      "package-lock.json": { lockfileVersion: 3, packages: {} },
      "packages/rates/package.json": {
        name: "rates",
        version: "1.0.0",
        scripts: { build: "echo 0 > built.json" },
      },
      "packages/fares/package.json": {
        name: "fares",
        scripts: { test: "jest" },
        dependencies: { rates: "*" },
      },
      "packages/fares/fare.js": 'exports.fare = () => 41 + require("../rates/built.json");\n',
      "packages/fares/fare.test.js":
        'const { fare } = require("./fare.js");\ntest("fare", () => expect(fare()).toBe(42));\n',
      ...files,
    },
  };
}

export const WORKSPACE_PROJECTS: readonly RunnerProject[] = [
  createWorkspace(
    "turbo: a task that depends on builds",
    "npm exec --no -- turbo run test --filter=fares -- --runTestsByPath fare.test.js",
    {
      "turbo.json": { tasks: { build: { cache: false }, test: { dependsOn: ["^build"] } } },
    },
  ),
  createWorkspace(
    "nx: a script that depends on builds",
    "npm exec --no -- nx run fares:test -- --runTestsByPath fare.test.js",
    {
      "nx.json": { targetDefaults: { test: { dependsOn: ["^build"] } } },
    },
  ),
  createWorkspace("nx: a target in project.json", "npm exec --no -- nx run tickets:test", {
    "nx.json": {},
    "packages/rates/built.json": "0",
    "packages/fares/package.json": { name: "fares" },
    "packages/fares/project.json": {
      name: "tickets",
      targets: { test: { command: "jest", options: { cwd: "packages/fares" } } },
    },
  }),
];
