import type { Command, SourceMapEntry } from "@gromit/fact/contract";
import { describeCommand } from "@gromit/fact/internal";
import { foldersAbove, getFileName, getFolder, isWithin, tally } from "@gromit/text/internal";
import type { GuideInput } from "../contract.js";
import type { Item } from "./fit.js";

const KINDS = ["test", "lint", "build"] as const;
/** A longer second command is one of CI's variations on the first. */
const MAX_OTHER_LENGTH = 50;
const MAX_OTHERS = 3;
const MAX_LEADS = 4;
/** The share of source lines from which a language or a package needs commands of its own. */
const MAIN_SHARE = 0.08;
/** These are checked with the program that they belong to. */
const MARKUP = ["CSS", "HTML", "SQL"];
/** A folder with one of these is a project of its own, which the commands above it don't reach. */
const OWN_PROJECT_FILE = /^(?:go\.mod|package-lock\.json|pnpm-lock\.yaml|bun\.lockb|.*\.lock)$/;

/** The source files of one language that the same folder's commands check. */
interface Part {
  readonly language: string;
  readonly folder: string;
}

/** The command to run first for one part of the repository. */
export interface Lead {
  readonly command: Command;
  readonly label: string;
  /** It is the primary one, or checks a main language or package. */
  readonly isMain: boolean;
}

/** For each kind, the best command and the declared ones, and then the best for each main language or package that it doesn't reach. */
export function chooseLeads({ validation, sourcemap }: GuideInput): Lead[] {
  const sources = sourcemap.entries.filter(
    ({ role, language, skipped }) => role === "source" && !skipped && !MARKUP.includes(language),
  );
  const ownProjects = new Set(
    sourcemap.entries
      .filter(({ path }) => OWN_PROJECT_FILE.test(getFileName(path)))
      .map(({ path }) => getFolder(path)),
  );
  return KINDS.flatMap((kind) => {
    const commands = validation.commands.filter((command) => command.kind === kind);
    const checks = commands.filter(({ rewrites, partial, scope }) => !rewrites && !partial && !scope);
    const parts = listMainParts(sources, checks);
    const declared = commands.filter(({ category }) => category === "declared");
    const best = commands.find(({ primary }) => primary) ?? commands[0];
    const leads = best ? [...new Set([best, ...declared])] : [];
    function reaches(command: Command, { language, folder }: Part): boolean {
      if (!checks.includes(command) || !isWithin(folder, command.cwd)) return false;
      // A person's word holds for all in its folder.
      if (declared.includes(command)) return command.languages?.includes(language) ?? true;
      return (
        canCheck(command, language, parts[0]?.language) &&
        (command.cwd === folder || !ownProjects.has(folder))
      );
    }
    for (const part of parts) {
      if (leads.some((lead) => reaches(lead, part))) continue;
      const own = checks.find((command) => command.cwd === part.folder && reaches(command, part));
      if (own && leads.length < MAX_LEADS + declared.length) leads.push(own);
    }
    return leads.map((command, at) => {
      const language = parts.find((part) => command.languages?.includes(part.language))?.language;
      const isMain =
        command.primary ||
        at > 0 ||
        declared.includes(command) ||
        parts.some((part) => reaches(command, part));
      // The best may still check only a corner, such as the scripts of a Python project's web pages.
      if (!isMain) return { command, isMain, label: command.rewrites ? kind : `${kind}, of a part only` };
      const needsLanguage = language && (leads.length > 1 || !command.primary);
      return { command, isMain, label: needsLanguage ? `${kind}, ${language}` : kind };
    });
  });
}

/** Where its tools don't tell, a command at the root is taken to check only the main language. */
function canCheck({ languages, cwd }: Command, language: string, mainLanguage?: string): boolean {
  return languages?.includes(language) ?? (cwd !== "." || language === mainLanguage);
}

/** Largest first. A main language that is spread over many small packages has its largest. */
function listMainParts(sources: readonly SourceMapEntry[], checks: readonly Command[]): Part[] {
  const countLines = ({ lines }: SourceMapEntry) => lines;
  const least = MAIN_SHARE * sources.reduce((sum, file) => sum + file.lines, 0);
  return tally(sources, ({ language }) => language, countLines)
    .filter(([, lines]) => lines >= least)
    .flatMap(([language]) => {
      const folders = new Set(
        checks.filter((command) => canCheck(command, language, language)).map(({ cwd }) => cwd),
      );
      const findFolder = ({ path }: SourceMapEntry) =>
        foldersAbove(path).find((folder) => folders.has(folder)) ?? "";
      return tally(
        sources.filter((file) => file.language === language),
        findFolder,
        countLines,
      )
        .filter(([folder]) => folder !== "")
        .filter(([, lines], at) => at === 0 || lines >= least)
        .map(([folder]) => ({ language, folder }));
    });
}

export function listCommandItems(input: GuideInput): Item[] {
  const leads = chooseLeads(input);
  const shown = new Set(leads.map(({ command }) => command));
  return leads.flatMap(({ command: lead, label }) => {
    const rivals = leads
      .map(({ command }) => command)
      .filter((each) => each !== lead && each.kind === lead.kind);
    const others = input.validation.commands
      .filter((command) => !shown.has(command) && isAlternative(command, lead))
      .filter(
        (command) => sharesLanguage(command, lead) || !rivals.some((rival) => sharesLanguage(command, rival)),
      )
      .slice(0, rivals.length > 0 ? 1 : MAX_OTHERS);
    for (const command of others) shown.add(command);
    const under = { text: describeCommand(lead, label) };
    return [
      under,
      ...others.map((command, at) => ({
        text: `  ${describeCommand(command, "also")}`,
        rank: at + 1,
        under,
      })),
    ];
  });
}

/** A guess is no use beside what the repository states, nor one package's command beside the whole project's. */
function isAlternative({ kind, cwd, run, default: isGuess }: Command, lead: Command): boolean {
  const isBeside =
    kind === lead.kind &&
    run !== lead.run &&
    !lead.scope &&
    cwd === lead.cwd &&
    (!isGuess || lead.default === true);
  return isBeside && run.length <= MAX_OTHER_LENGTH && !/\bdocs\b/.test(run);
}

function sharesLanguage(left: Command, right: Command): boolean {
  return left.languages?.some((language) => right.languages?.includes(language)) ?? false;
}
