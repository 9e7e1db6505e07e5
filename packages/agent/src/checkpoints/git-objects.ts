// What git can tell of a work tree without running a filter or a hook.
import { join, posix } from "node:path";
import type { AgentOptions } from "../contract.js";
import { hashContent } from "./file-version.js";

const GIT = ["git", "-c", "core.fsmonitor=false"];
const LIST_FILES = "ls-files -z -t --stage --sparse --others --exclude-standard".split(" ");
const LIST_IGNORED = "ls-files -z --others --ignored --exclude-standard".split(" ");
const LIMITS = { timeoutMs: 60_000, maxOutput: 256 * 1024 * 1024 };
const BATCH_BYTES = 64 * 1024 * 1024;
/** `? path`, or `H mode hash stage`, a tab and the path. */
const ENTRY = /^(?:\? |. \d+ (\w+) \d\t)(.*?)\/?$/s;

export type Project = Pick<AgentOptions, "memory" | "run" | "env">;

export interface StoredBlob {
  /** The folder of the repository that holds it, from the project's root. */
  readonly repository: string;
  readonly hash: string;
  readonly size: number;
}

/** The paths that git doesn't ignore in one repository, each with the hash that its index has for it, if any. */
export async function listGitFiles(
  project: Project,
  repository: string,
): Promise<Map<string, string | undefined>> {
  const { memory, run, env } = project;
  const { stdout } = await run([...GIT, ...LIST_FILES], {
    ...LIMITS,
    cwd: join(memory.root, repository),
    env,
  });
  const files = new Map<string, string | undefined>();
  for (const entry of stdout.split("\0")) {
    const [, hash, name] = ENTRY.exec(entry) ?? [];
    if (name) files.set(posix.join(repository, name), hash);
  }
  return files;
}

/** Gives the content of those that git still has. */
export async function* readBlobs(project: Project, blobs: readonly StoredBlob[]) {
  for (const repository of new Set(blobs.map((blob) => blob.repository))) {
    const own = blobs.filter((blob) => blob.repository === repository);
    for (const hashes of splitIntoBatches(own)) yield* await readBatch(project, repository, hashes);
  }
}

function splitIntoBatches(blobs: readonly StoredBlob[]): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const { hash, size } of blobs) {
    if (size >= room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(hash);
    room -= size;
  }
  return batches;
}

async function readBatch({ memory, run, env }: Project, repository: string, hashes: readonly string[]) {
  const finished = await run([...GIT, "cat-file", "--batch"], {
    ...LIMITS,
    cwd: join(memory.root, repository),
    env: { ...env, GIT_NO_LAZY_FETCH: "1" },
    input: `${hashes.join("\n")}\n`,
    encoding: "latin1",
    // The command may have removed that very repository.
  }).catch(() => undefined);

  const output = Buffer.from(finished?.stdout ?? "", "latin1");
  const found: { hash: string; bytes: Buffer }[] = [];
  for (let start = 0, end = output.indexOf("\n"); end !== -1; end = output.indexOf("\n", start)) {
    const [hash, kind, size] = output.toString("latin1", start, end).split(" ");
    start = end + 1;
    if (kind !== "blob") continue;
    const bytes = output.subarray(start, start + Number(size));
    if (hashContent(bytes) === hash) found.push({ hash, bytes });
    start += bytes.length + 1;
  }
  return found;
}

export async function listIgnoredFiles({ memory, run, env }: Project): Promise<string[]> {
  const { stdout } = await run([...GIT, ...LIST_IGNORED], { ...LIMITS, cwd: memory.root, env });
  return stdout.split("\0").filter((path) => path !== "");
}

/** Undefined before the first commit. */
export async function readHead({ memory, run, env }: Project): Promise<string | undefined> {
  const { code, stdout } = await run([...GIT, "rev-parse", "--verify", "--quiet", "HEAD"], {
    ...LIMITS,
    cwd: memory.root,
    env,
  });
  return code === 0 ? stdout.trim() : undefined;
}
