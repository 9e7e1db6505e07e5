import { posix, resolve } from "node:path";
import type { Warn } from "@gromit/errors";
import { createScopeMatcher, findGlobProblem } from "@gromit/files/glob";
import { createDiskSpeller } from "@gromit/files/internal/spelling";
import { abbreviate, foldersAbove, getFolder, listSome } from "@gromit/text/internal";
import { followImports, type Imported } from "./body/imports.js";
import type { Discovery, RuleFile, SkippedRule } from "./contract.js";
import { resolveLinkTarget } from "./files/places.js";
import { hashText, type RuleDocument, type RuleFileReader, type Unused } from "./rule-file-reader.js";
import { readCondition, readStatedActivation } from "./scope/scope.js";

type Applying = RuleDocument & { readonly distance: number };

/** A file in a folder of rules, and why it doesn't apply to a path. Undefined means that it does. */
interface Candidate {
  readonly rule: RuleDocument | Unused;
  whyNot(target: string): string | undefined;
}

/**
 * Gives a function that walks up from a file to the root, and then to the user's own rules.
 * It reads each folder and each rule file once, however many files it is asked about.
 */
export function createRuleWalker(reader: RuleFileReader, warn?: Warn): (path: string) => Discovery {
  const candidatesByFolder = new Map<string, Candidate[]>();
  const joinedByRules = new Map<string, Discovery>();
  const spellAsOnDisk = createDiskSpeller(reader.root);
  let globalCandidates: Candidate[] | undefined;

  function listCandidates(folder: string): Candidate[] {
    const candidates =
      candidatesByFolder.get(folder) ?? reader.readFolder(folder).map((rule) => toCandidate(rule, warn));
    candidatesByFolder.set(folder, candidates);
    return candidates;
  }

  return (path) => {
    const target = resolveLinkTarget(reader.root, spellAsOnDisk(resolve(reader.root, path)));
    if (target === undefined) return { rules: [], skipped: [] };
    const levels = foldersAbove(target).map(listCandidates);
    globalCandidates ??= reader.readGlobal().map((rule) => toCandidate(rule, warn));

    const applying: Applying[] = [];
    const skipped: SkippedRule[] = [];
    for (const [distance, candidates] of [...levels, globalCandidates].entries()) {
      for (const { rule, whyNot } of candidates) {
        const reason = whyNot(target);
        if (reason) skipped.push({ path: rule.path, reason });
        else if ("body" in rule) applying.push({ ...rule, distance });
      }
    }

    const key = JSON.stringify(applying.map((rule) => [rule.path, rule.distance]));
    const joined = joinedByRules.get(key) ?? withImports(reader, applying, warn);
    joinedByRules.set(key, joined);
    return { rules: [...joined.rules], skipped: [...skipped, ...joined.skipped] };
  };
}

/** A path from the folder that a rule is for, and from the root. People write globs from either. */
export function listSpellings(path: string, owner: string): string[] {
  return owner === "." ? [path] : [path.slice(owner.length + 1), path];
}

function toCandidate(rule: RuleDocument | Unused, warn?: Warn): Candidate {
  const { path } = rule;
  if ("reason" in rule) {
    if (rule.isFault)
      warn?.({ code: "FILE_SKIPPED", message: `${path} was not read: ${rule.reason}.`, path });
    return { rule, whyNot: () => rule.reason };
  }
  const scope = readCondition(rule.header, rule.source.dialect);
  if (scope.when !== "glob") {
    const reason = scope.when === "never" ? abbreviate(scope.reason, 300) : undefined;
    return { rule, whyNot: () => reason };
  }

  const refusals = scope.globs.flatMap((glob) => {
    const problem = findGlobProblem(glob);
    return problem ? `its glob ${JSON.stringify(abbreviate(glob, 100))} is refused: ${problem}` : [];
  });
  for (const refusal of refusals) warn?.({ code: "FILE_MALFORMED", message: `${path}: ${refusal}.`, path });
  const usable = scope.globs.filter((glob) => !findGlobProblem(glob));
  const matches = createScopeMatcher(usable, scope);
  const reason = refusals[0] ?? `it is for ${listSome(scope.globs, 5)}`;
  return { rule, whyNot: (target) => (matches(...listSpellings(target, rule.owner)) ? undefined : reason) };
}

/** Gives each text once, whether it is a rule file's own or is imported, by however many. */
function withImports(reader: RuleFileReader, applying: readonly Applying[], warn?: Warn): Discovery {
  const importsOf = new Map<Applying, Imported[]>();
  for (const rule of applying) {
    const { imported, broken } = followImports(reader, rule);
    importsOf.set(rule, imported);
    for (const { path, written, problem } of broken.filter(({ isAbsent }) => !isAbsent))
      warn?.({
        code: "FILE_SKIPPED",
        message: `${path} imports ${written}, which was not read: ${problem}.`,
        path,
      });
  }

  const firstWith = new Map(applying.toReversed().map((rule) => [rule.hash, rule]));
  const given = new Set(firstWith.keys());
  const [rules, skipped]: [RuleFile[], SkippedRule[]] = [[], []];
  // From the root down, so that a rule's text doesn't depend on which of its folders the file is in.
  for (const rule of applying.toSorted(
    (left, right) => Number(right.local) - Number(left.local) || right.distance - left.distance,
  )) {
    const { path, body, local, distance, source } = rule;
    const imported = importsOf.get(rule) ?? [];
    const added = imported.filter(({ hash, text }) => text !== "" && !given.has(hash) && given.add(hash));
    const first = firstWith.get(rule.hash);
    const original = first === rule ? followPointer(rule, applying, imported) : first;
    if (original && added.length === 0) {
      skipped.push({ path, reason: `it only repeats ${original.path}` });
      continue;
    }
    const content = [body, ...added.map((each) => `Imported from ${each.path}:\n\n${each.text}`)].join(
      "\n\n",
    );
    const copies = applying
      .filter(
        (other) =>
          other !== rule && [other, ...(importsOf.get(other) ?? [])].some(({ hash }) => hash === rule.hash),
      )
      .map((other) => ({ path: other.path, source: other.source.name, local: other.local }));
    const { name, priority } = source;
    const activation = readStatedActivation(rule.header, source.dialect);
    rules.push({
      path,
      content,
      hash: hashText(content),
      source: name,
      local,
      distance,
      priority,
      ...(activation && { activation }),
      ...(copies.length > 0 && { copies }),
    });
  }
  return { rules: rules.sort((left, right) => left.distance - right.distance), skipped };
}

/** For a lone `@AGENTS.md`, or a symbolic link that Windows checked out as text: the rule that it stands for. */
function followPointer(
  rule: Applying,
  applying: readonly Applying[],
  imported: readonly Imported[],
): Applying | undefined {
  if (/\s/.test(rule.body)) return undefined;
  const linked = posix.join(getFolder(rule.path), rule.body);
  return applying.find(
    (other) => other !== rule && (other.path === linked || other.hash === imported[0]?.hash),
  );
}
