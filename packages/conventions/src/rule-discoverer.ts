import type { Discovery, Injections, RuleDiscovererOptions, RuleFile, RuleReader } from "./contract.js";
import { createRuleWalker } from "./discover.js";
import { InjectionCache } from "./injection-cache.js";
import { RuleFileReader } from "./rule-file-reader.js";
import { listGlobalRules } from "./vendors/global-sources.js";
import { DEFAULT_RULE_SOURCES } from "./vendors/sources.js";

export function createRuleFileReader(options: RuleDiscovererOptions): RuleFileReader {
  // biome-ignore lint/style/noProcessEnv: the documented default of an entry point.
  const { sources = DEFAULT_RULE_SOURCES, globalRules = true, env = process.env } = options;
  return new RuleFileReader(options, sources, globalRules ? listGlobalRules(env) : undefined);
}

/** Finds every vendor's rules for a file. It needs no git, and reads afresh on every call. */
export class RuleDiscoverer implements RuleReader {
  readonly cache: Injections;
  readonly #reader: RuleFileReader;
  readonly #warn: RuleDiscovererOptions["warn"];

  constructor(options: RuleDiscovererOptions = {}) {
    this.cache = options.cache ?? new InjectionCache();
    this.#reader = createRuleFileReader(options);
    this.#warn = options.warn;
  }

  /**
   * The project's before the user's, then nearest first, then by priority and path. Equal content
   * is given once. The file need not exist. One outside the root gets nothing.
   */
  discover(path: string): RuleFile[] {
    return this.explain(path).rules;
  }

  /** The same, with each other rule file on the way, and why it was skipped. */
  explain(path: string): Discovery {
    return createRuleWalker(this.#reader, this.#warn)(path);
  }

  /** `explain` for many files, in their order. Each folder and rule file is read once. */
  explainAll(paths: readonly string[]): Discovery[] {
    const walk = createRuleWalker(this.#reader, this.#warn);
    return paths.map((path) => walk(path));
  }

  /** Only those that the cache hasn't seen, which are then marked. */
  discoverUnseen(path: string): RuleFile[] {
    return this.discover(path).filter((rule) => this.cache.mark(rule.path, rule.hash));
  }
}
