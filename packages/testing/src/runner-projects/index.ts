import { CARGO_PROJECTS } from "./cargo.js";
import { GO_PROJECTS } from "./go.js";
import { JAVASCRIPT_PROJECTS } from "./javascript.js";
import { JVM_PROJECTS } from "./jvm.js";
import { OTHER_PROJECTS } from "./others.js";
import { PYTHON_PROJECTS } from "./python.js";
import { formatFiles } from "./runner-project.js";
import { WORKSPACE_PROJECTS } from "./workspaces.js";

export type { RunnerProject } from "./runner-project.js";

export const RUNNER_PROJECTS = [
  ...JAVASCRIPT_PROJECTS,
  ...WORKSPACE_PROJECTS,
  ...PYTHON_PROJECTS,
  ...GO_PROJECTS,
  ...CARGO_PROJECTS,
  ...JVM_PROJECTS,
  ...OTHER_PROJECTS,
].map((project) => ({ ...project, files: formatFiles(project) }));
