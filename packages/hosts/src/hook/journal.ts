// What a session's agents have changed and tested since the last stop. No command is kept, since one may hold a secret.
import { statSync } from "node:fs";
import { dirname, win32 } from "node:path";
import { shortHash } from "@gromit/fact/internal/plain";
import type { ToolCalls } from "../protocol/touched-files.js";
import type { HookContext } from "./hook-context.js";

const LIST = "journal";
/** For a host that doesn't say how long a command took. */
const USUAL_COMMAND_MS = 60_000;
/** A file's time may be a little behind the clock. */
const CLOCK_SLACK_MS = 50;
const PROSE_FILE = /\.(?:md|mdx|rst|adoc)$/i;

interface Entry {
  readonly at: number;
  /** Absolute paths. */
  readonly changed?: readonly string[];
  /** For a command that may have changed any file: when it may have begun. */
  readonly startedAt?: number;
  /** For each run of tests, the hashed names of the files and folders that it was given. */
  readonly testRuns?: readonly (readonly string[])[];
  readonly commits?: boolean;
}

/** `tests/unit/test_cart.py::test_total` and `unit.test_cart` both give `test_cart`. */
function hashNames(word: string): string[] {
  const name = win32.basename(word.split("::")[0] ?? "");
  return name
    .split(".")
    .filter((part) => part.length > 3 && !/^(?:tests?|specs?)$/.test(part))
    .map(shortHash);
}

export function noteWork({ session, event }: HookContext, { touches, shellCalls }: ToolCalls): void {
  const changed = touches.filter(({ isChanged }) => isChanged).map(({ path }) => path);
  const testRuns = shellCalls.flatMap((call) => call.testRuns).map((filters) => filters.flatMap(hashNames));
  const commits = shellCalls.some((call) => call.commits);
  const mayChangeOthers = shellCalls.some((call) => call.mayChangeOthers);
  if (changed.length + testRuns.length === 0 && !mayChangeOthers && !commits) return;
  const at = Date.now();
  // The hook's own start comes on top of the command's time.
  const took = Number(event.payload.duration_ms ?? USUAL_COMMAND_MS) + process.uptime() * 1000 + 1000;
  session.append(LIST, {
    at,
    changed,
    testRuns,
    ...(commits && { commits }),
    ...(mayChangeOthers && { startedAt: at - took }),
  } satisfies Entry);
}

/** Whatever changed before now isn't the agent's work. */
export function noteTurnStart({ session }: HookContext): void {
  session.append(LIST, { at: Date.now() + CLOCK_SLACK_MS } satisfies Entry);
}

/** Reads the journal, and starts the next turn's. */
export function closeJournal(context: HookContext) {
  const entries = context.session.take<Entry>(LIST);
  noteTurnStart(context);
  const named = new Set(entries.flatMap(({ changed = [] }) => changed));
  const isTurnStart = ({ changed }: Entry) => !changed;
  const windows = entries.flatMap(({ at, startedAt }, index) => {
    const turnStart = entries.slice(0, index).findLast(isTurnStart)?.at ?? 0;
    return startedAt === undefined
      ? []
      : [{ start: Math.max(startedAt, turnStart) - CLOCK_SLACK_MS, end: at }];
  });
  const firstCommit = entries.findIndex(({ commits }) => commits);
  const beforeCommits = entries.slice(0, Math.max(0, firstCommit)).findLast(isTurnStart);

  return {
    /** If the agent has committed: what was checked out as that turn began, by git's reflog. */
    base: beforeCommits && `HEAD@{${new Date(beforeCommits.at).toISOString().replace(/\.\d+/, "")}}`,
    isNamed: (file: string) => named.has(file),

    /** Leaves this turn's work to be checked with the next one's. */
    reopen(): void {
      const next = context.session.take<Entry>(LIST);
      for (const entry of [...entries, ...next]) context.session.append(LIST, entry);
    },

    mayHaveChanges: named.size + windows.length > 0,

    isAgentsChange(file: string): boolean {
      return (
        named.has(file) ||
        windows.some(({ start, end }) => start <= getChangeTime(file) && getChangeTime(file) <= end)
      );
    },

    /** Whether, since the last change to `files`, tests were run: all of them, or some that `words` name. */
    wasTested(files: readonly string[], words: readonly string[]): boolean {
      const lastChange = Math.max(0, ...files.filter((file) => !PROSE_FILE.test(file)).map(getChangeTime));
      const wanted = new Set(words.flatMap((word) => word.split("/")).flatMap(hashNames));
      const runs = entries.filter(({ at }) => at >= lastChange).flatMap(({ testRuns = [] }) => testRuns);
      return runs.some((names) => names.length === 0 || names.some((name) => wanted.has(name)));
    },
  };
}

/** A move changes this too. For a file that is gone, it is its folder's. */
function getChangeTime(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? getChangeTime(dirname(file));
}
