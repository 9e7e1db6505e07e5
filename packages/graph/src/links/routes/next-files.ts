import { posix } from "node:path";
import { getFolder, isWithin } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import { findFolderWith, getStem, isScript, isTest } from "../paths.js";

const CONFIGS = ["js", "mjs", "ts", "cjs", "mts"].map((extension) => `next.config.${extension}`);
const ROUTER_FOLDER = /^(?:src\/)?(app|pages)\//;

export interface NextFile {
  readonly path: string;
  /** The router's folder, such as "web/src/app". */
  readonly routerFolder: string;
  readonly role: "page" | "endpoint" | "layout";
  /** The parts of its URL, such as "posts" and "[id]". */
  readonly segments: readonly string[];
}

/** The folder of the Next.js application that a file is in. */
export async function findNextRoot(code: CodeReader, path: string): Promise<string | undefined> {
  const root = isScript(path) ? findFolderWith(code, path, [...CONFIGS, "package.json"]) : undefined;
  if (root === undefined || CONFIGS.some((name) => code.has(posix.join(root, name)))) return root;
  const manifest = await code.readText(posix.join(root, "package.json"));
  return /"next" ?:/.test(manifest ?? "") ? root : undefined;
}

const filesByQuery = new WeakMap<CodeReader, Map<string, NextFile[]>>();

export function listNextFiles(code: CodeReader, root: string): NextFile[] {
  const byRoot = filesByQuery.get(code) ?? new Map<string, NextFile[]>();
  const files =
    byRoot.get(root) ??
    code.paths.filter((path) => isWithin(path, root)).flatMap((path) => describeNextFile(root, path) ?? []);
  filesByQuery.set(code, byRoot.set(root, files));
  return files;
}

export function describeNextFile(root: string, path: string): NextFile | undefined {
  const inner = root === "." ? path : path.slice(root.length + 1);
  const router = ROUTER_FOLDER.exec(inner);
  if (!router || !isScript(path) || isTest(posix.basename(path))) return undefined;
  const rest = inner.slice(router[0].length);
  const routerFolder = path.slice(0, -rest.length - 1);
  const described = router[1] === "app" ? describeAppFile(rest) : describePagesFile(rest);
  return described && { path, routerFolder, ...described };
}

type Description = Pick<NextFile, "role" | "segments"> | undefined;

const APP_ROLES = new Map<string, NextFile["role"]>([
  ["page", "page"],
  ["route", "endpoint"],
  ["layout", "layout"],
  ["template", "layout"],
]);

function describeAppFile(rest: string): Description {
  const role = APP_ROLES.get(posix.parse(rest).name);
  const folders = rest.split("/").slice(0, -1);
  if (!role || folders.some((folder) => folder.startsWith("_"))) return undefined;
  // Groups and slots are no part of the URL.
  return { role, segments: folders.filter((folder) => !/^\(.*\)$|^@/.test(folder)) };
}

function describePagesFile(rest: string): Description {
  if (getFolder(rest) === "." && getStem(rest) === "_app") return { role: "layout", segments: [] };
  if (rest.startsWith("_")) return undefined;
  const segments = rest.slice(0, rest.lastIndexOf(".")).split("/");
  if (segments.at(-1) === "index") segments.pop();
  return { role: segments[0] === "api" ? "endpoint" : "page", segments };
}
