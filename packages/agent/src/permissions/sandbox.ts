import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove, pathWithin } from "@gromit/text/internal";
import type { SandboxSettings } from "../contract.js";
import { resolveRealPath } from "./real-path.js";

/** They hold sockets, through which a command could reach out, and other programs' files. */
const EMPTIED = ["/tmp", "/run", "/var/tmp"];

interface SandboxOptions extends SandboxSettings {
  readonly root: string;
  /** Defaults to the root. */
  readonly cwd?: string;
  /** The project itself, if `root` is a copy of it. */
  readonly alsoHideIn?: string;
  readonly home?: string;
  /** The project's, from its root. Their folders are searched for what must be hidden, which git often ignores. */
  readonly files: readonly string[];
  readonly protectedPaths: readonly string[];
  hides(path: string): boolean;
}

/** The start of a command line that runs the rest under bubblewrap. */
export function buildSandboxCommand({
  root,
  cwd = root,
  alsoHideIn = root,
  home,
  files,
  protectedPaths,
  hides,
  network,
  writable = [],
}: SandboxOptions): string[] {
  const folders = [...new Set([".", ...files.flatMap(foldersAbove)])];
  const inProject = [...new Set([root, alsoHideIn])].flatMap((tree) =>
    folders.map((folder) => join(tree, folder)),
  );
  const entries = [...inProject, ...(home ? [home] : [])].flatMap((folder) =>
    listFolder(folder).map((name) => join(folder, name)),
  );
  const hidden = [
    ...new Set([...entries.filter(hides), ...protectedPaths].map((path) => resolveRealPath(root, path))),
  ]
    .filter((path) => existsSync(path) && !pathWithin(path, root))
    .sort();

  const masks = hidden
    .filter((path) => !hidden.some((other) => other !== path && pathWithin(other, path)))
    .flatMap((path) => {
      // Tools need to read the history.
      if (path.endsWith("/.git")) return ["--ro-bind", path, path];
      return statSync(path).isDirectory()
        ? ["--tmpfs", path, "--remount-ro", path]
        : ["--ro-bind", "/dev/null", path];
    });
  return [
    "bwrap",
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
    // With a network, names are resolved through /run.
    ...EMPTIED.filter((path) => existsSync(path) && !(network && path === "/run")).flatMap((path) => [
      "--tmpfs",
      path,
    ]),
    ...[
      root,
      ...writable.map((path) => resolveRealPath(root, path.replace(/^~(?=\/)/, home ?? "~"))),
    ].flatMap((path) => ["--bind-try", path, path]),
    ...masks,
    ...[
      "--unshare-all",
      ...(network ? ["--share-net"] : []),
      "--cap-drop",
      "ALL",
      "--die-with-parent",
      "--new-session",
      "--chdir",
      cwd,
    ],
  ];
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
