import { readFileSync } from "node:fs";
import {
  describeIssues,
  GromitError,
  getErrorMessage,
  isAbsent,
  versionTooNew,
} from "@gromit/errors/internal";
import { writeAtomically } from "@gromit/files";
import { BINARY, decodeText } from "@gromit/text/internal";
import * as z from "zod";

const VERSION = 1;
/** Compiling a schema costs more than checking one small file. */
const ONCE = { jitless: true };
const versionSchema = z.object({ version: z.number() });

/** `project.json`. Keys that we don't know are kept. */
export const projectFileSchema = z.looseObject({
  version: z.int().min(1).default(VERSION),
  name: z.string().optional(),
  repo_path: z.string().min(1),
  created_at: z.string().default(""),
  git_dir: z.string().optional(),
  git_dir_stamp: z.string().optional(),
  commit: z.string().optional(),
});

export type ProjectFile = z.output<typeof projectFileSchema>;

export function readProjectFile(file: string): ProjectFile | undefined {
  const damaged = (problem: string, cause?: unknown) =>
    new GromitError("DATA_DAMAGED", `${file} can't be read: ${problem}`, {
      remedy:
        "Correct it, or delete that one file and attach the repository under the same name. Its doctrine is kept.",
      cause,
    });

  let json: unknown;
  try {
    const decoded = decodeText(readFileSync(file));
    if (!decoded) throw new Error(`it is ${BINARY}`);
    // The next save would write replacement characters over the bytes that didn't decode.
    if (decoded.lossy) throw new Error("it is not UTF-8 or UTF-16 text");
    json = JSON.parse(decoded.text);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw damaged(getErrorMessage(error), error);
  }
  const version = versionSchema.safeParse(json, ONCE).data?.version ?? VERSION;
  if (version > VERSION) throw versionTooNew(file, version, VERSION);
  const parsed = projectFileSchema.safeParse(json, ONCE);
  if (!parsed.success) throw damaged(describeIssues(parsed.error.issues));
  return parsed.data;
}

/** Readers see the whole file or none of it. Without `replace`, rejects with EEXIST if there is one. */
export async function writeProjectFile(
  file: string,
  project: z.input<typeof projectFileSchema>,
  { replace }: { replace: boolean },
): Promise<void> {
  const text = `${JSON.stringify({ version: VERSION, ...project }, null, 2)}\n`;
  writeAtomically(file, text, { mustBeNew: !replace });
}
