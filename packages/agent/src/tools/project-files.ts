import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { isAbsent } from "@gromit/errors/internal";
import { shortHash } from "@gromit/fact/internal/plain";
import { isWithin, pathWithin } from "@gromit/text/internal";
import type { AgentOptions, Permissions } from "../contract.js";
import { resolveRealPath } from "../permissions/real-path.js";
import { refuse } from "./define.js";

const MAX_BYTES = 4 * 1024 * 1024;

type ProjectContext = Pick<AgentOptions, "memory">;
type GuardedProject = ProjectContext & { readonly permissions: Permissions };

export const toRealPath = ({ memory }: ProjectContext, path: string) => resolveRealPath(memory.root, path);
/** From the project's root, or else absolute. */
export const toProjectPath = (context: ProjectContext, path: string) =>
  pathWithin(context.memory.root, toRealPath(context, path)) ?? toRealPath(context, path);
export const hashOfBytes = (bytes: Buffer | undefined) => (bytes ? shortHash(bytes.toString("latin1")) : "");

/** Undefined if there is no such file. */
export async function readBytes(context: ProjectContext, path: string): Promise<Buffer | undefined> {
  const real = toRealPath(context, path);
  const stats = await stat(real).catch((error) => (isAbsent(error) ? undefined : Promise.reject(error)));
  // A pipe or a device would never end.
  if (stats && !stats.isFile())
    throw refuse(`${path} is not a file.`, stats.isDirectory() ? "Use list." : "");
  if (stats && stats.size > MAX_BYTES) throw refuse(`${path} is over 4 MiB.`);
  return stats && readFile(real);
}

/**
 * What packets and rules leave out. Outside the project only a deny rule counts, since the user's own rule
 * files lie in a protected folder.
 */
export function createExclusion({ memory, permissions }: GuardedProject) {
  return (path: string) =>
    pathWithin(memory.root, resolve(memory.root, path)) ? permissions.hides(path) : permissions.denies(path);
}

/** The project's files at or below a path, without the ignored and the hidden ones. */
export async function listAllowedFiles(
  { memory, permissions }: GuardedProject,
  path = ".",
): Promise<string[]> {
  const folder = pathWithin(memory.root, toRealPath({ memory }, path));
  if (!folder) throw refuse(`${path} is outside the project.`, "Use read or bash.");
  return (await memory.files()).filter((file) => isWithin(file, folder) && !permissions.hides(file));
}
