import { createHash } from "node:crypto";
import { lstatSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { GromitError } from "@gromit/errors";
import { compareText } from "@gromit/text";
import type { Changes, RepoFile, Snapshot } from "../contract.js";
import { MAX_FILE_BYTES } from "../scan/describe-file.js";
import { readBytes } from "../scan/read-file.js";
import { redactSecrets } from "../secrets/redact.js";
import { type Git, outputOf } from "./run-git.js";

interface Place {
  readonly git: Git;
  readonly root: string;
  readonly gitDir: string;
}

/** An index entry as `ls-files -z -t --stage --debug` prints it. */
const INDEX_ENTRY =
  /(\w) \d+ (\w+) \d\t([^\0]*)\0 {2}ctime: (\d+:\d+)\n {2}mtime: (\d+:\d+)\n.*\n.*\n {2}size: (\d+).*\n/gy;

/** Compares the work tree with a commit by our own hashing, because `git diff` would run the repository's filters. */
export async function readChanges(
  place: Place,
  snapshot: Snapshot,
  base: string | undefined,
): Promise<Changes> {
  const { git } = place;
  const commit = base === undefined ? snapshot.head : await forkPoint(git, base, snapshot.head);
  const tree = commit ? outputOf(await git(["ls-tree", "-r", "-z", commit])) : "";
  const blobs = new Map(
    [...tree.matchAll(/\d+ (blob|commit) (\w+)\t([^\0]*)\0/g)].map(([, type, id = "", path = ""]) => [
      path,
      { type, id },
    ]),
  );
  const { settled, absent } = await readIndex(place);

  const files: Changes["files"][number][] = [];
  for (const file of snapshot.files) {
    const blob = blobs.get(file.path);
    if (!blob) files.push({ path: file.path, status: "added" });
    else if (
      blob.type === "blob" &&
      (settled.get(file.path) ?? idOf(place.root, file, blob.id)) !== blob.id
    ) {
      files.push({ path: file.path, status: "modified" });
    }
  }
  for (const path of blobs.keys()) {
    const isOutsideCheckout = absent.some(
      (left) => path === left || (left.endsWith("/") && path.startsWith(left)),
    );
    if (!snapshot.file(path) && !isOutsideCheckout) files.push({ path, status: "deleted" });
  }

  return {
    base: commit,
    files: files.sort((left, right) => compareText(left.path, right.path)),
    async readBefore(path) {
      const id = blobs.get(path)?.id;
      const { code, stdout } = id ? await git(["cat-file", "blob", id]) : { code: 1, stdout: "" };
      return code === 0 ? redactSecrets(stdout.replaceAll("\r\n", "\n"), path) : undefined;
    },
  };
}

/** Where HEAD left `base`, so that what others have added to it since isn't taken for our work. */
async function forkPoint(git: Git, base: string, head: string | null): Promise<string> {
  const named = base.startsWith("-")
    ? undefined
    : await git(["rev-parse", "--quiet", "--verify", `${base}^{commit}`]);
  if (named?.code !== 0) {
    throw new GromitError("INVALID_ARGUMENT", `"${base}" names no commit in this repository.`, {
      remedy: "Give a branch, a tag or a commit, such as main or HEAD~3.",
    });
  }
  const commit = named.stdout.trim();
  return (head && (await git(["merge-base", commit, head])).stdout.trim()) || commit;
}

/** The ids of files untouched since git last read them, which also holds where filters change the content. */
async function readIndex({ git, root, gitDir }: Place) {
  const { stdout } = await git(["ls-files", "-z", "-t", "--stage", "--debug", "--sparse"]);
  const statOf = (path: string) => lstatSync(path, { bigint: true, throwIfNoEntry: false });
  const written = statOf(join(gitDir, "index"))?.mtimeNs ?? 0n;
  const asGit = (time: bigint) => `${time / 1_000_000_000n}:${time % 1_000_000_000n}`;

  const settled = new Map<string, string>();
  const absent: string[] = [];
  for (const [, tag, id = "", path = "", ctime, mtime, size] of stdout.matchAll(INDEX_ENTRY)) {
    if (tag === "S") absent.push(path);
    const stats = tag === "H" ? statOf(join(root, path)) : undefined;
    // A file as new as the index could have changed again within the same tick.
    if (!stats || stats.mtimeNs >= written) continue;
    if (asGit(stats.ctimeNs) === ctime && asGit(stats.mtimeNs) === mtime && String(stats.size) === size)
      settled.set(path, id);
  }
  return { settled, absent };
}

/** The file's blob id. Where git may have changed its line ends, the form that equals `expected`. */
function idOf(root: string, { path, size }: RepoFile, expected: string): string | undefined {
  const hash = (bytes: Buffer) =>
    createHash(expected.length === 40 ? "sha1" : "sha256")
      .update(`blob ${bytes.length}\0`)
      .update(bytes)
      .digest("hex");
  try {
    if (lstatSync(join(root, path)).isSymbolicLink()) return hash(readlinkSync(join(root, path), "buffer"));
    if (size > 16 * MAX_FILE_BYTES) return undefined;
    const bytes = readBytes(root, path);
    return hash(bytes) === expected
      ? expected
      : hash(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
  } catch {
    // What can't be read can't be shown to be the same.
    return undefined;
  }
}
