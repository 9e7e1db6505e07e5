import { describeIssues, GromitError, versionTooNew } from "@gromit/errors/internal";
import { shortHash } from "@gromit/fact/internal/plain";
import { findLineNumber, isTooDeep, TOO_DEEP } from "@gromit/text/internal";
import { parseDocument, stringify } from "yaml";
import type { Doctrine, Merge, Rule, RulesFormat } from "./contract.js";
import { checked, saysTheSame } from "./rules.js";
import { doctrineSchema } from "./store.js";
import { findCutSentence, listYamlHints } from "./yaml-mistakes.js";

const VERSION = 1;
const MAX_LENGTH = 1024 * 1024;
const FORM =
  'Give a list of "rules", each with a "summary". In YAML, a sentence with ": " in it needs quotes.';

export function formatRules(rules: readonly Rule[], format: RulesFormat = "yaml"): string {
  const data = { version: VERSION, rules };
  return format === "json"
    ? `${JSON.stringify(data, null, 2)}\n`
    : stringify(data, { lineWidth: 0, aliasDuplicateObjects: false });
}

/** Reads YAML or JSON: a list of rules or of sentences, bare or under `rules`. `name` is for messages. */
export function parseRules(text: string, name = "The text"): Rule[] {
  const refuse = (problem: string, remedy = FORM) =>
    new GromitError("INVALID_ARGUMENT", `${name} can't be imported: ${problem}`, { remedy });
  if (text.length > MAX_LENGTH) throw refuse("it is over 1 MiB.");
  if (isTooDeep(text)) throw refuse(`${TOO_DEEP}.`);

  const data = readData(text.replace(/^\ufeff/, ""), refuse);
  const { version = VERSION, rules } = Array.isArray(data) ? { rules: data } : Object(data);
  if (Number(version) > VERSION) throw versionTooNew(name, version, VERSION);
  if (!Array.isArray(rules)) throw refuse("it has no list of rules.");
  const parsed = doctrineSchema.safeParse({
    rules: rules.map((rule) => (typeof rule === "string" ? { summary: rule } : rule)),
  });
  if (!parsed.success) throw refuse(describeIssues(parsed.error.issues));

  return parsed.data.rules.map((rule) => ({ ...rule, ...checked(rule) }));
}

function readData(text: string, refuse: (problem: string, remedy: string) => Error): unknown {
  // JSON is YAML too.
  const document = parseDocument(text, { prettyErrors: false });
  const remedy = ["Make it valid YAML or JSON.", ...listYamlHints(text)].join(" ");
  const [mistake] = [...document.errors, ...document.warnings];
  if (mistake) throw refuse(`line ${findLineNumber(text, mistake.pos[0])}: ${mistake.message}`, remedy);
  const cut = findCutSentence(document);
  if (cut !== undefined) {
    throw refuse(
      `line ${findLineNumber(text, cut)}: " #" starts a comment, which would cut the rule short.`,
      "Put the rule's text in quotes.",
    );
  }
  try {
    // An alias may lead back to itself, which no JSON can hold.
    return JSON.parse(JSON.stringify(document.toJS()));
  } catch (error) {
    throw refuse(error instanceof ReferenceError ? error.message : "an alias refers to itself.", remedy);
  }
}

/** A rule is known by its id, or else by its words and scope. */
export function mergeRules(
  doctrine: Doctrine,
  incoming: readonly Rule[],
  { replace = false }: { replace?: boolean } = {},
): { doctrine: Doctrine; merge: Merge } {
  const ids = new Set(incoming.map(({ id }) => id));
  const now = new Date().toISOString();
  const updates = new Map<Rule, Rule>();
  const added: Rule[] = [];
  for (const rule of incoming) {
    const old =
      doctrine.rules.find(({ id }) => id === rule.id) ??
      doctrine.rules.find((each) => !ids.has(each.id) && saysTheSame(each, rule));
    const created_at = old?.created_at ?? (rule.created_at || now);
    if (old) updates.set(old, { ...rule, id: old.id, created_at });
    else if (![...added, ...updates.values()].some((each) => saysTheSame(each, rule)))
      added.push({ ...rule, created_at });
  }

  const changed = [...updates]
    .map(([before, after]) => ({ before, after }))
    .filter(({ before, after }) => shortHash(before) !== shortHash(after));
  const removed = replace ? doctrine.rules.filter((rule) => !updates.has(rule)) : [];
  const kept = doctrine.rules.flatMap((rule) => updates.get(rule) ?? (replace ? [] : rule));
  return {
    doctrine: { ...doctrine, rules: [...kept, ...added] },
    merge: { added, changed, removed, unchanged: updates.size - changed.length },
  };
}
