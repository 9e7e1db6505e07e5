// A hook reads this on every tool call, so the parser is loaded only when the file has changed.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ParsedTeamFile } from "@gromit/doctrine";
import { getErrorMessage, isAbsent, type Warn } from "@gromit/errors/internal";
import type { StoredNote } from "@gromit/fact";
import { shortHash, TEAM_FILE } from "@gromit/fact/internal/plain";
import { realPath } from "@gromit/files";
import { pathWithin } from "@gromit/text/internal";
import { cacheByKey } from "../rules/digest.js";
import { loadStores } from "../rules/load-stores.js";

/** Raise this when the same bytes would be read as something else. */
const PARSER_VERSION = 1;
const MAX_BYTES = 16 * 2 ** 20;
const MAX_WARNINGS = 10;

/** A work tree's team file at one moment, with its secrets redacted. */
export interface TeamFile extends Omit<ParsedTeamFile, "notes"> {
  /** Changes when the file does. Empty if it has no notes. */
  readonly notesStamp: string;
  /** Text that is appended must start with a line feed. */
  readonly lacksFinalNewline: boolean;
  /** There may be thousands, so they aren't in the digest. */
  loadNotes(): Promise<readonly StoredNote[]>;
}

const NO_TEAM_FILE: TeamFile = {
  rules: [],
  commands: [],
  problems: [],
  notesStamp: "",
  lacksFinalNewline: false,
  loadNotes: async () => [],
};

/** Gives a function from a work tree's root to its team file. It warns of each problem once. */
export function createTeamFileReader({ workspace, warn }: { workspace: string; warn?: Warn }) {
  const warned = new Set<string>();
  let last: { stamp: string; parsed: Promise<ParsedTeamFile> } | undefined;

  async function read(root: string): Promise<TeamFile> {
    const bytes = readBytes(root);
    if (bytes === undefined) return NO_TEAM_FILE;
    if (typeof bytes === "string") return { ...NO_TEAM_FILE, problems: [{ line: 1, problem: bytes }] };

    const stamp = `${PARSER_VERSION} ${createHash("sha256").update(bytes).digest("base64url")}`;
    const parse = () => {
      if (last?.stamp !== stamp)
        last = { stamp, parsed: loadStores().then((each) => each.parseTeamBytes(bytes)) };
      return last.parsed;
    };
    async function digest() {
      const { notes, ...declared } = await parse();
      return { ...declared, notesStamp: notes.length > 0 ? stamp : "" };
    }
    // Nothing is ever written into a repository, even if the workspace is there.
    const declared = pathWithin(root, realPath(workspace))
      ? await digest()
      : await cacheByKey(() => stamp, join(workspace, "hosts/team-files", shortHash(root)), digest);
    const lacksFinalNewline = bytes.length > 0 && bytes.at(-1) !== "\n".charCodeAt(0);
    return { ...declared, lacksFinalNewline, loadNotes: async () => (await parse()).notes };
  }

  return async (root: string): Promise<TeamFile> => {
    const file = await read(root);
    for (const message of describeProblems(file)) {
      if (!warned.has(root + message)) warn?.({ code: "FILE_MALFORMED", message, path: TEAM_FILE });
      warned.add(root + message);
    }
    return file;
  };
}

/** Undefined if there is no such file. A sentence says why it can't be read. */
function readBytes(root: string): Buffer | string | undefined {
  const path = join(root, TEAM_FILE);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!pathWithin(realPath(root), realPath(path))) return "It is left out: it links out of the repository.";
    if (!stats.isFile()) return "It is left out: it isn't a file.";
    return stats.size > MAX_BYTES
      ? `It is left out: it is over ${MAX_BYTES / 2 ** 20} MiB.`
      : readFileSync(path);
  } catch (error) {
    return isAbsent(error) ? undefined : `It can't be read: ${getErrorMessage(error)}`;
  }
}

function describeProblems({ problems }: TeamFile): string[] {
  const shown = problems
    .slice(0, MAX_WARNINGS)
    .map(({ line, problem }) => `${TEAM_FILE}, line ${line}: ${problem}`);
  const more = problems.length - shown.length;
  return more > 0 ? [...shown, `${TEAM_FILE} has ${more} more, which \`gromit doctor\` lists.`] : shown;
}
