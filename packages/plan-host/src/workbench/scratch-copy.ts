import { constants, rmSync } from "node:fs";
import fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { GromitError, isAbsent, messageOf } from "@gromit/errors";
import { decodeExactly } from "@gromit/text";

/** Installers write the repository's absolute path into these, which would lead back to the unpatched code. */
const NAMES_THE_ROOT =
  /(?:^|\/)node_modules\/\.bin\/|\.pth$|\.egg-link$|__editable__[^/]*\.py$|(?:^|\/)\.?v?env\/bin\//;
const MAX_REWRITTEN_BYTES = 1024 * 1024;
const AT_ONCE = 16;

/** Lends a plain copy of a work tree, with its uncommitted edits and its installed dependencies, and without `.git`. */
export async function withScratchCopy<T>(
  root: string,
  use: (copy: string) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const folder = await fs.realpath(await fs.mkdtemp(join(tmpdir(), "gromit-verify-")));
  const discard = () => rmSync(folder, { recursive: true, force: true });
  process.on("exit", discard);
  try {
    const copy = join(folder, basename(root));
    await copyTree({ root, copy, skip: folder, signal }).catch((cause) => {
      signal?.throwIfAborted();
      throw new GromitError("FILE_UNWRITABLE", `The repository can't be copied: ${messageOf(cause)}`, {
        remedy: "Set TMPDIR to a folder with room for it.",
        cause,
      });
    });
    return await use(copy);
  } finally {
    await fs.rm(folder, { recursive: true, force: true });
    process.off("exit", discard);
  }
}

async function copyTree({
  root,
  copy,
  skip,
  signal,
}: {
  root: string;
  copy: string;
  skip: string;
  signal?: AbortSignal;
}) {
  /** The real folders that are copied, each with its copy. */
  const copied = new Map([[root, copy]]);
  const links: [from: string, to: string][] = [];
  const inCopy = (path: string) => {
    const [real, place] = [...copied].find(([each]) => `${path}${sep}`.startsWith(`${each}${sep}`)) ?? [];
    return real && place ? join(place, relative(real, path)) : undefined;
  };

  async function copyFile(from: string, to: string): Promise<void> {
    await fs.copyFile(from, to, constants.COPYFILE_FICLONE);
    if (
      !NAMES_THE_ROOT.test(relative(copy, to).replaceAll(sep, "/")) ||
      (await fs.stat(to)).size > MAX_REWRITTEN_BYTES
    )
      return;
    const text = decodeExactly(await fs.readFile(to));
    if (!text?.includes(root)) return;
    const isWhole = (at: number) => !/[\w.-]/.test(text[at + root.length] ?? "");
    await fs.writeFile(
      to,
      text.replaceAll(root, (found, at) => (isWhole(at) ? copy : found)),
    );
  }

  async function copyFolder(source: string, target: string): Promise<void> {
    signal?.throwIfAborted();
    await fs.mkdir(target);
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
  for (const [from, to] of links) {
    const written = await fs.readlink(from);
    const target = resolve(dirname(from), written);
    const real = isAbsolute(written) ? await fs.realpath(target).catch(() => target) : target;
    await fs.symlink(inCopy(target) ?? inCopy(real) ?? target, to);
  }
}

const unlessGone = (error: unknown) => (isAbsent(error) ? undefined : Promise.reject(error));
