// One line that sh, PowerShell and cmd all read alike, since a host may use any of them.
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { GromitError } from "@gromit/errors";
import { splitShell } from "@gromit/text/internal";
import type { HostName, InstalledProgram, SetupOptions } from "../contract.js";
import { HOST_NAMES } from "../protocol/hosts.js";

const PLAIN_WORD = /^[\w./:+=-][\w./:+=@-]*$/;
/** Between double quotes, one of the shells would act on these. */
const SPECIAL = { posix: /["$`\\]/, windows: /["$`%]/ };
/** Gemini CLI takes the exit code of a missing program for a denial. On Windows that code is harmless. */
const FALLBACK = ' || echo "{}"';
const OUR_PROGRAM = /(?:gromit(?:-next)?|dist[\\/]bin\.js)["']?$/;

/** A host that is started from a menu doesn't have the shell's variables, so the workspace is an argument. */
export function listHookWords(host: HostName, { command, env, brief, attach }: SetupOptions): string[] {
  const flags = [...(brief ? ["--brief"] : []), ...(attach ? ["--attach"] : [])];
  return [...command, "hook", host, ...flags, ...(env.GROMIT_HOME ? ["--home", env.GROMIT_HOME] : [])];
}

export function formatHookCommand(words: readonly string[], platform: string = process.platform): string {
  if (platform === "win32") return words.map(quoteForWindows).join(" ");
  return words.map(quoteForPosix).join(" ") + FALLBACK;
}

// PowerShell takes a line that starts with a quote for a text, so the quotes open after a path's root.

function quoteForPosix(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  const root = word.startsWith("/") ? "/" : "";
  const rest = word.slice(root.length);
  return root + (SPECIAL.posix.test(rest) ? `'${rest.replaceAll("'", `'"'"'`)}'` : `"${rest}"`);
}

function quoteForWindows(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  if (SPECIAL.windows.test(word)) {
    throw new GromitError(
      "INVALID_ARGUMENT",
      `${word} can't be quoted for every shell that an agent may use.`,
      {
        remedy: 'Move it to a path with no ", $, ` or %.',
      },
    );
  }
  const [drive = ""] = /^[a-z]:/i.exec(word) ?? [];
  // A backslash before the closing quote would escape it.
  return `${drive}"${word.slice(drive.length).replace(/\\$/, "")}"`;
}

/** Whether a hook runs Gromit, wherever that was installed at the time. */
export function isOurCommand(command: unknown): boolean {
  const [first, ...others] = typeof command === "string" ? splitShell(command) : [];
  // A line that also does something else is the user's own.
  if (!first || others.some(({ words }) => words.join(" ") !== "echo {}")) return false;
  const at = first.words.indexOf("hook");
  const namesHost = HOST_NAMES.some((host) => host === first.words[at + 1]);
  return (
    namesHost && OUR_PROGRAM.test(first.written[at - 1] ?? "") && !isOtherPackage(first.words[at - 1] ?? "")
  );
}

/** Many tools have a `dist/bin.js`. One that is gone is taken for an earlier installation of ours. */
function isOtherPackage(script: string): boolean {
  const manifest = join(script, "../../package.json");
  return isAbsolute(script) && existsSync(manifest) && !/gromit/.test(readFileSync(manifest, "utf8"));
}

/** Settings that an earlier release wrote give the workspace as a variable. */
export function parseHookCommand(command: string): InstalledProgram {
  const words = splitShell(command)[0]?.words ?? [];
  const variable = words.find((word) => word.startsWith("GROMIT_HOME="))?.replace(/^\w+=/, "");
  const program = describeHookWords(words.filter((word) => !/^\w+=/.test(word)));
  return { ...program, home: program.home ?? variable };
}

export function describeHookWords(words: readonly string[]): InstalledProgram {
  const at = words.indexOf("--home");
  return at === -1 ? { words } : { words: words.toSpliced(at, 2), home: words[at + 1] };
}
