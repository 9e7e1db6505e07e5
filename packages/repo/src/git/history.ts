import { plural } from "@gromit/text/internal";
import type { Commit, HistoryOptions } from "../contract.js";
import { redactSecrets } from "../secrets/redact.js";
import { type CloneExtent, lacksTrees } from "./clone-extent.js";
import { type Git, requireOutput } from "./run-git.js";

const DEFAULT_LIMIT = 5000;

// Each of the first four stops a program from running or a blob from being fetched.
// The others overrule settings that would change the output.
const LOG = [
  ...["log", "--no-show-signature", "--no-textconv", "--no-ext-diff", "--no-renames"],
  ...["--root", "--no-color", "--no-notes", "--no-relative", "--encoding=UTF-8", "--ignore-submodules=none"],
  ...["-z", "--name-status", "--format=%x00%H %ct %s", "--no-walk=unsorted", "--stdin"],
];

export async function readHistory(
  git: Git,
  head: string,
  { limit = DEFAULT_LIMIT, known = [], signal, warn, extent }: HistoryOptions & { extent: CloneExtent },
): Promise<Commit[]> {
  const listed = requireOutput(
    await git(["rev-list", "--no-merges", `--max-count=${limit}`, head, "--"], { signal }),
  );
  // Where a shallow clone was cut, a commit seems to add every file.
  const wanted = listed.split("\n").filter((sha) => sha !== "" && !extent.shallowCuts.has(sha));

  const commits = new Map(known.map((commit) => [commit.sha, commit]));
  const missing = wanted.filter((sha) => !commits.has(sha));
  if (missing.length > 0) {
    const result = await git(LOG, { input: `${missing.join("\n")}\n`, signal });
    // git stops at the first commit whose trees it lacks, having printed the newer ones whole.
    const log = lacksTrees(extent, result) ? result.stdout : requireOutput(result);
    for (const commit of parseLog(log)) commits.set(commit.sha, commit);
  }

  const firstUnread = wanted.findIndex((sha) => !commits.has(sha));
  if (firstUnread !== -1) {
    const message =
      `The history of ${plural(wanted.length - firstUnread, "older commit")} was left out, since this partial ` +
      "clone lacks their trees. `git fetch --refetch --filter=blob:none` fetches them.";
    warn?.({ code: "HISTORY_UNREADABLE", message });
  }
  const readable = firstUnread === -1 ? wanted : wanted.slice(0, firstUnread);
  return readable.flatMap((sha) => commits.get(sha) ?? []);
}

/** No path is empty, so two NULs in a row can only start a commit. */
function parseLog(log: string): Commit[] {
  if (log === "") return [];
  return log
    .slice(1, -1)
    .split("\0\0")
    .map((record) => {
      const [header = "", ...fields] = record.replace("\0\n", "\0").split("\0");
      const [sha = "", seconds = "0", ...subject] = header.split(" ");
      const date = new Date(Number(seconds) * 1000).toJSON() ?? "";
      return { sha, date, subject: redactSecrets(subject.join(" ")), ...parseChanges(fields) };
    });
}

/** Each file is two fields: a letter for what happened to it, and its path. */
function parseChanges(fields: readonly string[]): Pick<Commit, "paths" | "added" | "deleted"> {
  const listPaths = (status?: string) =>
    fields.filter((_, at) => at % 2 === 1 && (status === undefined || fields[at - 1] === status)).sort();
  const [added, deleted] = [listPaths("A"), listPaths("D")];
  return { paths: listPaths(), ...(added.length > 0 && { added }), ...(deleted.length > 0 && { deleted }) };
}
