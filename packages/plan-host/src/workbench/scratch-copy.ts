import { constants } from "node:fs";
import fs from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { GromitError, getErrorMessage, isAbsent } from "@gromit/errors/internal";
import type { FileChange } from "@gromit/patch";
import { toForwardSlashes } from "@gromit/text/internal";
import type { Machine } from "../contract.js";
import { withTempFolder } from "../temp-folder.js";
import { tryToLink } from "./try-to-link.js";
import { patchInstalledCopies } from "./verify/installed-copies.js";
import { relocateFile } from "./verify/relocate.js";
import { writeChanges } from "./write-changes.js";

const AT_ONCE = 16;

interface Options extends Pick<Machine, "trackTempFolder"> {
  readonly changes?: readonly FileChange[];
  readonly signal?: AbortSignal;
}

/**
 * Lends a plain copy of a work tree, with its uncommitted edits, its installed dependencies and these changes,
 * and without `.git`. Its links and absolute paths lead into the copy, and not back to the work tree.
 */
export async function withScratchCopy<T>(
  root: string,
  use: (copy: string) => Promise<T>,
  { changes = [], signal, trackTempFolder }: Options = {},
): Promise<T> {
  return withTempFolder("verify", { trackTempFolder }, async (folder) => {
    const copy = join(folder, basename(root));
    const toPatch = new Set(changes.map(({ path }) => path));
    function refuse(cause: unknown): never {
      signal?.throwIfAborted();
      throw new GromitError("FILE_UNWRITABLE", `The repository can't be copied: ${getErrorMessage(cause)}`, {
        remedy: "Set TMPDIR, or TEMP on Windows, to a folder with room for it, on a disk that has links.",
        cause,
      });
    }
    const { installed, refusedLinks } = await copyTree({ root, copy, skip: folder, toPatch, signal }).catch(
      refuse,
    );
    // Last, so that build tools find the patched files newer than what was built from them.
    writeChanges(copy, changes);
    for (const { path, to = path, after } of changes)
      if (after !== undefined) await relocateFile(join(copy, to), to, { root, copy });
    await patchInstalledCopies(copy, changes, installed);
    // After the patches, so that these copies have them too.
    for (const { path, target } of refusedLinks)
      await fs.copyFile(target, path).catch(unlessGone).catch(refuse);
    return use(copy);
  });
}

interface CopyRequest {
  readonly root: string;
  readonly copy: string;
  /** The folder that holds the copy, which may be inside the root. */
  readonly skip: string;
  /** These keep their exact text, which their patches expect. */
  readonly toPatch: ReadonlySet<string>;
  readonly signal?: AbortSignal;
}

interface CopiedTree {
  /** The folders of the npm packages that are installed in the copy, other than by a link. */
  readonly installed: readonly string[];
  /** The links to files that the system wouldn't make. No target is itself a link. */
  readonly refusedLinks: readonly { readonly path: string; readonly target: string }[];
}

async function copyTree({ root, copy, skip, toPatch, signal }: CopyRequest): Promise<CopiedTree> {
  const installed: string[] = [];
  /** The real folders that are copied, each with its copy. */
  const copied = new Map([[root, copy]]);
  const links: [from: string, to: string][] = [];
  const inCopy = (path: string) => {
    const [real, place] = [...copied].find(([each]) => `${path}${sep}`.startsWith(`${each}${sep}`)) ?? [];
    return real && place ? join(place, relative(real, path)) : undefined;
  };

  async function copyFile(from: string, to: string): Promise<void> {
    await fs.copyFile(from, to, constants.COPYFILE_FICLONE);
    const path = toForwardSlashes(relative(copy, to));
    if (!toPatch.has(path)) await relocateFile(to, path, { root, copy });
  }

  async function copyFolder(source: string, target: string): Promise<void> {
    signal?.throwIfAborted();
    await fs.mkdir(target);
    if (isInstalledPackage(target)) installed.push(target);
    const entries = await fs.readdir(source, { withFileTypes: true });
    const files: [string, string][] = [];
    for (const entry of entries) {
      const [from, to] = [join(source, entry.name), join(target, entry.name)];
      if (entry.name === ".git" || from === skip) continue;
      if (entry.isDirectory()) await copyFolder(from, to);
      else if (entry.isFile()) files.push([from, to]);
      else if (entry.isSymbolicLink()) await takeLink(from, to);
    }
    const copyRest = async () => {
      for (let next = files.pop(); next; next = files.pop()) await copyFile(...next).catch(unlessGone);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, copyRest));
  }

  async function takeLink(from: string, to: string): Promise<void> {
    const real = basename(from) === "node_modules" ? await fs.realpath(from).catch(unlessGone) : undefined;
    if (!real || inCopy(real)) return void links.push([from, to]);
    // Left as a link, its own links to the workspace's packages would reach the unpatched ones.
    copied.set(real, to);
    await copyFolder(real, to);
  }

  await copyFolder(root, copy);
  const refusedLinks = [];
  for (const [from, to] of links) {
    const target = resolve(dirname(from), await fs.readlink(from));
    // It may leave the repository and come back by another link, as after `npm link`.
    const real = await fs.realpath(from).catch(() => target);
    const isLinked = await tryToLink(to, {
      original: from,
      target: inCopy(target) ?? inCopy(real) ?? target,
    });
    if (!isLinked) refusedLinks.push({ path: to, target: inCopy(real) ?? real });
  }
  return { installed, refusedLinks };
}

function isInstalledPackage(folder: string): boolean {
  const parent = dirname(folder);
  const scopeless = basename(parent).startsWith("@") ? dirname(parent) : parent;
  return basename(scopeless) === "node_modules";
}

const unlessGone = (error: unknown) => (isAbsent(error) ? undefined : Promise.reject(error));
