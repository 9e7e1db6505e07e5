import { REDACTED } from "@gromit/text";
import { applyHunks } from "./apply/apply-hunks.js";
import { changeBetween } from "./apply/edits.js";
import type { FileChange, Patch, ReadOptions } from "./contract.js";
import { keepSide } from "./parse/hunk.js";
import { parsePatch, type Section } from "./parse/parse-patch.js";
import { pathProblem } from "./parse/paths.js";
import { cutOff, refuse } from "./refuse.js";

const MAX_LENGTH = 4 * 1024 * 1024;

/** Works out what a patch would make of each file. Rejects with PATCH_INVALID unless that is certain. */
export async function readPatch(text: string, options: ReadOptions): Promise<Patch> {
  if (text.length > MAX_LENGTH) throw refuse("The patch is over 4 MiB.", "Send it in smaller parts.");
  const { sections, assumptions } = parsePatch(text);
  if (sections.length === 0)
    throw refuse(
      "There is no diff in the text.",
      "Send a unified diff: ---, +++, then hunks that start with @@.",
    );

  const files = new Map<string, Section>();
  for (const section of sections) {
    const named = await withPlainPaths(section, options);
    const earlier = files.get(named.from ?? named.to ?? "");
    if (earlier && (earlier.from !== named.from || earlier.to !== named.to))
      throw refuse(`The patch says two things of ${named.from ?? named.to}.`, "Give each file one header.");
    files.set(named.from ?? named.to ?? "", { ...named, hunks: [...(earlier?.hunks ?? []), ...named.hunks] });
  }
  const changes: FileChange[] = [];
  for (const [path, section] of files) changes.push(await readChange(path, section, options));
  const targets = changes.flatMap(({ path, to }) => (to ? [path, to] : path));
  const twice = targets.find((path, at) => targets.indexOf(path) < at);
  if (twice) throw refuse(`The patch writes ${twice} twice.`, "Give each file one header.");
  return { changes, assumptions };
}

async function withPlainPaths(section: Section, { path: meant, read }: ReadOptions): Promise<Section> {
  const { from = meant, to = meant, isPrefixed } = section;
  if (from === undefined || to === undefined || (from ?? to) === null)
    throw refuse("The diff names no file.", "Start it with `--- a/<path>` and `+++ b/<path>`.");
  // With the same start on both sides, it may be a real folder named `a` or `b`.
  const mayBeFolder = from === to && from !== null && !pathProblem(from) && (await read(from)) !== undefined;
  const plain = (path: string | null) => {
    if (path === null) return null;
    const bare = isPrefixed && !mayBeFolder && path !== meant ? path.replace(/^[ab]\//, "") : path;
    const problem = pathProblem(bare);
    if (problem)
      throw refuse(`The path ${JSON.stringify(bare)} ${problem}.`, "Give paths from the repository's root.");
    return bare;
  };
  return { ...section, from: plain(from), to: plain(to) };
}

async function readChange(path: string, { from, to, hunks }: Section, { read, redact }: ReadOptions) {
  const before = await read(path);
  const moved = from && to && to !== from ? to : undefined;
  const onlyAdds = hunks.length > 0 && hunks.every(({ lines }) => keepSide(lines, "old").length === 0);
  const taken =
    from === null && before !== undefined ? path : moved && (await read(moved)) !== undefined && moved;
  if (taken) throw refuse(`${taken} exists already.`, "Change it with hunks, or choose another path.");
  if (before === undefined && from !== null && (!onlyAdds || moved || to === null))
    throw refuse(`${path} doesn't exist.`, "Check the path. A new file's diff starts with `--- /dev/null`.");
  if (from === to && hunks.length === 0) throw cutOff(`${path} has a header and no hunk`);

  // Its author saw the secrets either redacted, or as they are.
  const sawRedacted = hunks.some(({ lines }) => lines.some(({ text }) => text.includes(REDACTED)));
  const seen = before !== undefined && redact && sawRedacted ? redact(before, path) : (before ?? "");
  const patched = applyQuietly(seen, hunks, path, redact);
  if (to === null && hunks.length > 0 && patched.replace(/^\ufeff/, "") !== "")
    throw refuse(
      `The diff deletes ${path}, but not all of its lines.`,
      "Remove them all, or give the header alone.",
    );
  if (before !== undefined && from === to && patched === seen)
    throw refuse(`The diff changes nothing in ${path}.`, "Mark removed lines with - and added ones with +.");
  return changeBetween(
    { path, ...(moved && { to: moved }), before, after: to === null ? undefined : patched },
    redact,
  );
}

/** A refusal quotes the file, and so comes from its redacted text. */
function applyQuietly(
  text: string,
  hunks: Section["hunks"],
  path: string,
  redact: ReadOptions["redact"],
): string {
  try {
    return applyHunks(text, hunks, path);
  } catch (error) {
    if (!redact) throw error;
    applyHunks(redact(text, path), hunks, path);
    throw refuse(`The diff doesn't fit ${path}.`, "Add more context.");
  }
}
