import type { FactDraft, ListedFile } from "@gromit/fact/contract";
import { appliesTo, NAMED_AS_GENERATED } from "@gromit/fact/internal/drafts";
import { createLenientGlobMatcher } from "@gromit/files/internal/glob";
import {
  commonFolder,
  getFileName,
  getFolder,
  inFolder,
  inlineCode,
  matchAny,
  plural,
} from "@gromit/text/internal";
import type { ListingReader } from "../contract.js";
import { createOriginFinder, HEADER_LENGTH, type Origin } from "./origin.js";

/** Beyond so many files, one stands for its like in the same folder. */
const MAX_READ = 40;
const MAX_GROUPS = 8;
/** Lockfiles have an invariant of their own, and the others were generated elsewhere or are only test data. */
const NOT_OURS = matchAny(
  [
    /\.(?:lockb?|sum|map|min\.\w+)$/,
    /(?:lock|shrinkwrap)\.(?:json|yaml)$/,
    /(?:^|\/)(?:gradlew|mvnw)(?:\.\w+)?$/,
    /(?:^|\/)(?:fixtures?|testdata|__tests__|tests?|playgrounds?|examples?)\//,
  ],
  "i",
);

/** The files that a tool writes, grouped by the way to make them again. */
export async function describeGeneratedFiles(repo: ListingReader): Promise<FactDraft[]> {
  const isMarked = await markedInAttributes(repo);
  const admitted = await admittedInHeader(repo);
  const files = repo.files.filter(
    ({ path, role, skipped }) =>
      !skipped &&
      role !== "vendored" &&
      (role === "generated" || isMarked(path) || admitted.has(path)) &&
      !NOT_OURS.test(path),
  );
  const likeness = ({ path }: ListedFile) =>
    files.length > MAX_READ ? `${getFolder(path)}/${getFileName(path).replace(/^[^.]*/, "")}` : path;
  const originOf = createOriginFinder(repo);

  const origins = new Map<string, Origin>();
  const groups = new Map<string, { origin: Origin; paths: string[] }>();
  for (const file of files) {
    const origin = origins.get(likeness(file)) ?? (origins.size < MAX_READ ? await originOf(file.path) : {});
    origins.set(likeness(file), origin);
    const key = origin.command ?? origin.script ?? origin.tool ?? "";
    const group = groups.get(key) ?? { origin, paths: [] };
    group.paths.push(file.path);
    // One command may run several tools.
    groups.set(
      key,
      origin.tool === group.origin.tool ? group : { ...group, origin: { ...group.origin, tool: undefined } },
    );
  }

  return [...groups.values()]
    .sort((left, right) => right.paths.length - left.paths.length)
    .slice(0, MAX_GROUPS)
    .map(({ origin, paths }) => ({
      kind: "invariant",
      content: describe(paths, origin),
      source: ".",
      evidence: [{ path: paths[0] ?? "", start_line: 1 }, ...(origin.evidence ? [origin.evidence] : [])],
      ...appliesTo({ paths }),
    }));
}

function describe(paths: readonly string[], { tool, command, script }: Origin): string {
  const [first = ""] = paths;
  const folder = commonFolder(paths);
  const example = inlineCode(folder === "." ? first : first.slice(folder.length + 1));
  const subject =
    paths.length === 1
      ? `${inlineCode(first)} is`
      : `${plural(paths.length, "file")}${inFolder(folder)}, such as ${example}, are`;
  const way = command ? `; run ${inlineCode(command)}` : script ? `; see ${inlineCode(script)}` : "";
  return `${subject} generated${tool ? ` by ${inlineCode(tool)}` : ""}: don't edit by hand${way}`;
}

/** Of the source files with a telling name, those whose header warns against editing them. */
async function admittedInHeader(repo: ListingReader): Promise<Set<string>> {
  const suspects = repo.files.filter(({ path, role }) => role === "source" && NAMED_AS_GENERATED.test(path));
  const admitted = new Set<string>();
  for (const { path } of suspects.slice(0, MAX_READ)) {
    const header = (await repo.readText(path))?.slice(0, HEADER_LENGTH) ?? "";
    if (/generat/i.test(header) && /(?:not|n't|never) (?:\w+ ){0,2}(?:edit|modif|chang)/i.test(header))
      admitted.add(path);
  }
  return admitted;
}

async function markedInAttributes(repo: ListingReader): Promise<(path: string) => boolean> {
  const lines = [
    ...((await repo.readText(".gitattributes")) ?? "").matchAll(
      /^([^\s#]+)[ \t].*?([-!]?)linguist-generated(=false)?/gm,
    ),
  ];
  const globs = (marked: boolean) =>
    lines
      .filter(([, , unset, off]) => marked === !(unset || off))
      .map(([, pattern = ""]) => (pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`));
  return createLenientGlobMatcher(globs(true), globs(false));
}
