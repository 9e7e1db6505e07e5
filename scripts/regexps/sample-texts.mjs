// Makes texts that nearly match an expression and have a part that repeats. Those are what makes a matcher backtrack.
/** @import { AST } from "@eslint-community/regexpp" */
import { visitRegExpAST } from "@eslint-community/regexpp";
import { createCharacterTest, LINE_END, shrinkBounds, WORD_CHARACTER } from "./count-steps.mjs";

/** @typedef {{ prefix: string, repeated: string, suffix: string }} Sample */

const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const CHARACTERS = [...PRINTABLE_ASCII, ..."\n\t\r\0\u001b\u00a0\u2028éÉ\u0301語"];

/**
 * Gives the same samples in the same order for the same expression.
 * @param {AST.RegExpLiteral} literal
 * @returns {() => Sample}
 */
export function createSampler(literal) {
  const { alphabet, accepted } = findAlphabet(literal);
  const random = createRandom();
  /** @type {<T>(items: readonly T[]) => T} */
  const pick = (items) => /** @type {any} */ (items[random(items.length)]);

  /**
   * The characters of one way through a part of the expression.
   * @param {AST.Pattern | AST.Element} node
   * @param {string} favourite Classes backtrack where they overlap, so most that accept this character get it.
   * @returns {string}
   */
  function walk(node, favourite) {
    if (node.type === "Assertion" && random(2) === 0) return "";
    if (node.type === "Backreference") return walk(pick([node.resolved].flat()), favourite);
    if (node.type === "Quantifier") {
      const { min, max } = shrinkBounds(node);
      const count = Math.min(max, min + random(2));
      return Array.from({ length: count }, () => walk(node.element, favourite)).join("");
    }
    if ("alternatives" in node) {
      const { elements } = pick(node.alternatives);
      return elements.map((element) => walk(element, favourite)).join("");
    }
    const choices = accepted.get(node) ?? [];
    return choices.includes(favourite) && random(4) > 0 ? favourite : (pick(choices) ?? "");
  }

  return () => {
    const text = walk(literal.pattern, pick(alphabet));
    const start = pick([0, random(text.length), random(text.length)]);
    const end = start + 1 + pick([0, random(3), random(text.length - start)]);
    const separator = pick(["", "", "", "", "\n", " ", pick(alphabet)]);
    return {
      prefix: pick(["", "", "", pick(alphabet)]) + text.slice(0, start),
      repeated: text.slice(start, end) + separator,
      suffix: pick(["", text.slice(end)]) + pick(["", pick(alphabet), `${pick(alphabet)}\n\0`]),
    };
  };
}

/**
 * One character of each kind that the expression tells apart, and those that each of its parts accepts.
 * @param {AST.RegExpLiteral} literal
 */
function findAlphabet(literal) {
  const candidates = new Set(CHARACTERS);
  /** @type {Map<AST.Node, (character: string) => boolean>} */
  const tests = new Map();
  /** @param {AST.Character | AST.CharacterSet | AST.CharacterClass} node */
  function addTest(node) {
    if (node.type === "Character") candidates.add(String.fromCharCode(node.value));
    const isInClass = node.parent.type !== "Alternative" && node.parent.type !== "Quantifier";
    if (!isInClass) tests.set(node, createCharacterTest(node, literal.flags));
  }
  visitRegExpAST(literal, {
    onCharacterEnter: addTest,
    onCharacterSetEnter: addTest,
    onCharacterClassEnter: addTest,
  });

  /** @type {Map<string, string>} */
  const byKind = new Map();
  for (const character of candidates) {
    const byParts = [...tests.values()].map((accepts) => accepts(character));
    const kind = [...byParts, WORD_CHARACTER.test(character), LINE_END.test(character)].join();
    if (!byKind.has(kind)) byKind.set(kind, character);
  }
  const alphabet = [...byKind.values()];
  const accepted = new Map([...tests].map(([node, accepts]) => [node, alphabet.filter(accepts)]));
  return { alphabet, accepted };
}

/** The Park-Miller generator, with a fixed seed. It gives whole numbers below a bound. */
function createRandom() {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return (/** @type {number} */ bound) => {
    state = (state * 48_271) % modulus;
    return Math.floor((state / modulus) * bound);
  };
}
