import type { Candidate, Choice } from "./candidate.js";
import type { FilledSection, FillSection } from "./fill.js";

/** The main section, usually the code, gets this much if it needs it, however long the others are. */
const MAIN_SHARE = 0.45;
/** The extra sections together get no more than this while the main one wants room. */
const EXTRA_SHARE = 0.25;
/** Asides share only what is beyond this, since a small budget is for code. */
const BEFORE_ASIDES = 1500;
/** A required aside gets this much, however small its share. */
const MIN_REQUIRED_TOKENS = 120;

/** Shares `allowance` tokens among the sections, and gives the items that they take. */
export function allocateTokens(
  candidates: readonly Candidate[],
  allowance: number,
  fillSection: FillSection,
): Choice {
  const core = candidates.filter(({ tier }) => tier === "core");
  const main = candidates.filter(({ tier }) => tier === "main");
  const extra = candidates.filter(({ tier }) => tier === "extra");
  const asides = candidates.filter(({ tier }) => tier === "aside");
  const allocation = new Allocation(allowance, fillSection);

  for (const section of asides) {
    const least = section.required ? Math.min(MIN_REQUIRED_TOKENS, allowance * (1 - MAIN_SHARE)) : 0;
    allocation.shareEqually([section], Math.max(least, (allowance - BEFORE_ASIDES) * (section.share ?? 0)));
  }
  const mainNeed = main.reduce((sum, section) => sum + allocation.measureNeed(section), 0);
  const reservedForMain = Math.min(mainNeed, allowance * MAIN_SHARE);
  allocation.shareEqually(core, allocation.unspent - reservedForMain);

  if (core.every((section) => allocation.isWhole(section))) {
    allocation.shareEqually(extra, Math.min(allocation.unspent - reservedForMain, allowance * EXTRA_SHARE));
    allocation.shareEqually(main, allocation.unspent);
  } else {
    // While a core section is cut, the others get only what they are guaranteed.
    allocation.shareEqually(main, Math.min(reservedForMain, allocation.unspent));
  }

  for (const section of [...core, ...main, ...asides, ...extra]) allocation.offerUnspent(section);
  return allocation.listChosen();
}

/** What each section has taken of an allowance so far. */
class Allocation {
  readonly #allowance: number;
  readonly #fillSection: FillSection;
  readonly #filled = new Map<Candidate, FilledSection>();

  constructor(allowance: number, fillSection: FillSection) {
    this.#allowance = allowance;
    this.#fillSection = fillSection;
  }

  get unspent(): number {
    return this.#allowance - [...this.#filled.values()].reduce((sum, { cost }) => sum + cost, 0);
  }

  /** What a section would take if it were the only one. */
  measureNeed(section: Candidate): number {
    return this.#fillSection(section, this.#allowance).cost;
  }

  /** The smallest need is served first, so that what one section doesn't use passes to the rest. */
  shareEqually(sections: readonly Candidate[], tokens: number): void {
    const byNeed = sections
      .map((section) => ({ section, need: this.measureNeed(section) }))
      .sort((left, right) => left.need - right.need);
    let tokensLeft = tokens;
    for (const [served, { section }] of byNeed.entries()) {
      const filled = this.#fillSection(section, tokensLeft / (byNeed.length - served));
      this.#filled.set(section, filled);
      tokensLeft -= filled.cost;
    }
  }

  /** Fills a section again, with what it has and all that is unspent. */
  offerUnspent(section: Candidate): void {
    const spent = this.#filled.get(section)?.cost ?? 0;
    this.#filled.set(section, this.#fillSection(section, spent + this.unspent));
  }

  /** Whether a section has all its items, and none of them cut. */
  isWhole(section: Candidate): boolean {
    const chosen = this.#filled.get(section)?.chosen;
    return section.items.every((item) => chosen?.get(item) === item);
  }

  listChosen(): Choice {
    return new Map([...this.#filled.values()].flatMap(({ chosen }) => [...chosen]));
  }
}
