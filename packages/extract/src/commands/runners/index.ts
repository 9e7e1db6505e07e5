import { composer } from "./composer.js";
import { denoTask } from "./deno.js";
import { just } from "./just.js";
import { make } from "./make.js";
import { mise } from "./mise.js";
import { nox } from "./nox.js";
import { preCommit } from "./pre-commit.js";
import { hatch, pdm, poe } from "./python-scripts.js";
import { rake } from "./rake.js";
import type { TaskRunner } from "./task.js";
import { taskfile } from "./taskfile.js";
import { tox } from "./tox.js";

export const TASK_RUNNERS: readonly TaskRunner[] = [
  make,
  just,
  taskfile,
  mise,
  denoTask,
  tox,
  nox,
  hatch,
  pdm,
  poe,
  rake,
  composer,
  preCommit,
];
