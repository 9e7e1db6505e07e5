// A backtracking matcher that counts its steps. JavaScript's own can only be timed, and times differ from run to run.
/** @import { AST } from "@eslint-community/regexpp" */

/** @typedef {(position: number) => boolean} Matcher Whether the rest of the expression matches from there. */

/** A bound this high protects nothing. */
const HIGHEST_BOUND = 1000;
/** Lower bounds are shrunk to this, so that a short text reaches them. */
const SHRUNK_BOUND = 3;
export const LINE_END = /[\n\r\u2028\u2029]/;
export const WORD_CHARACTER = /\w/;

/** @param {AST.Quantifier} quantifier */
export function isUnbounded({ max }) {
  return max > HIGHEST_BOUND;
}

/** How often a quantifier repeats in the counting matcher. @param {AST.Quantifier} quantifier */
export function shrinkBounds(quantifier) {
  const min = Math.min(quantifier.min, SHRUNK_BOUND);
  const spare = Math.min(quantifier.max - quantifier.min, SHRUNK_BOUND);
  return { min, max: isUnbounded(quantifier) ? Number.POSITIVE_INFINITY : min + spare };
}

/**
 * Tests one character against a literal, a class or an escape such as `\w`.
 * @param {AST.Node} node
 * @param {AST.Flags} flags
 * @returns {(character: string) => boolean}
 */
export function createCharacterTest(node, flags) {
  const expression = new RegExp(`^(?:${node.raw})$`, flags.raw.replace(/[^isuv]/g, ""));
  /** @type {boolean[]} */
  const known = [];
  return (character) => {
    const code = character.charCodeAt(0);
    known[code] ??= expression.test(character);
    return known[code];
  };
}

/**
 * Counts the steps of finding every match in a text, as `replace`, `split` and `matchAll` do.
 * @param {AST.RegExpLiteral} literal
 * @returns {(text: string, limit: number) => number} It gives up soon after the limit.
 */
export function createStepCounter({ pattern, flags }) {
  let text = "";
  let steps = 0;
  let limit = 0;
  let matchEnd = 0;
  /** @type {Map<AST.Node, string>} */
  const captures = new Map();

  /**
   * @param {AST.Alternative[]} alternatives
   * @param {Matcher} next
   * @param {boolean} isBackward A lookbehind reads from right to left.
   * @returns {Matcher}
   */
  function compileAlternatives(alternatives, next, isBackward) {
    const matchers = alternatives.map(({ elements }) =>
      (isBackward ? elements : elements.toReversed()).reduce(
        (rest, element) => compileElement(element, rest, isBackward),
        next,
      ),
    );
    return (position) => matchers.some((matcher) => matcher(position));
  }

  /** @type {(node: AST.Element, next: Matcher, isBackward: boolean) => Matcher} */
  function compileElement(node, next, isBackward) {
    switch (node.type) {
      case "Group":
        return compileAlternatives(node.alternatives, next, isBackward);
      case "CapturingGroup":
        return compileCapture(node, next, isBackward);
      case "Quantifier":
        return compileQuantifier(node, next, isBackward);
      case "Assertion": {
        const holds = compileAssertion(node);
        return (position) => ++steps < limit && holds(position) && next(position);
      }
      case "Backreference":
        return (position) => {
          const captured = [node.resolved]
            .flat()
            .map((group) => captures.get(group) ?? "")
            .join("");
          const start = isBackward ? position - captured.length : position;
          const end = isBackward ? start : position + captured.length;
          return ++steps < limit && text.startsWith(captured, start) && next(end);
        };
      default: {
        const accepts = createCharacterTest(node, flags);
        return (position) => {
          const character = text[isBackward ? position - 1 : position];
          if (++steps >= limit || character === undefined || !accepts(character)) return false;
          return next(isBackward ? position - 1 : position + 1);
        };
      }
    }
  }

  /** @type {(node: AST.CapturingGroup, next: Matcher, isBackward: boolean) => Matcher} */
  function compileCapture(node, next, isBackward) {
    if (node.references.length === 0) return compileAlternatives(node.alternatives, next, isBackward);
    let start = 0;
    /** @type {Matcher} */
    const close = (end) => {
      captures.set(node, text.substring(start, end));
      return next(end);
    };
    const body = compileAlternatives(node.alternatives, close, isBackward);
    return (position) => {
      start = position;
      return body(position);
    };
  }

  /** @type {(node: AST.Quantifier, next: Matcher, isBackward: boolean) => Matcher} */
  function compileQuantifier(node, next, isBackward) {
    const { min, max } = shrinkBounds(node);
    /** The repetition that is being matched. */
    let current = { count: 0, start: 0 };
    const body = compileElement(node.element, finishRepetition, isBackward);

    /** @param {number} position */
    function finishRepetition(position) {
      const isEmptyLoop = position === current.start && current.count > min;
      return !isEmptyLoop && repeat(position, current.count);
    }

    /** @type {(position: number, count: number) => boolean} */
    function repeat(position, count) {
      const outer = current;
      const mayStop = count >= min;
      if (mayStop && !node.greedy && next(position)) return true;
      current = { count: count + 1, start: position };
      const hasMatched = count < max && body(position);
      current = outer;
      return hasMatched || (mayStop && node.greedy && next(position));
    }
    return (position) => repeat(position, 0);
  }

  /** @type {(node: AST.Assertion) => Matcher} */
  function compileAssertion(node) {
    switch (node.kind) {
      case "start":
        return (position) => position === 0 || (flags.multiline && LINE_END.test(text.charAt(position - 1)));
      case "end":
        return (position) =>
          position === text.length || (flags.multiline && LINE_END.test(text.charAt(position)));
      case "word":
        return (position) => (isInWord(position - 1) !== isInWord(position)) !== node.negate;
      default: {
        const body = compileAlternatives(node.alternatives, () => true, node.kind === "lookbehind");
        return (position) => body(position) !== node.negate;
      }
    }
  }

  /** @param {number} position */
  function isInWord(position) {
    return WORD_CHARACTER.test(text.charAt(position));
  }

  /** @param {number} position */
  function acceptMatch(position) {
    matchEnd = position;
    return true;
  }

  const matchAt = compileAlternatives(pattern.alternatives, acceptMatch, false);
  return (givenText, givenLimit) => {
    text = givenText;
    limit = givenLimit;
    steps = 0;
    let position = 0;
    while (position <= text.length && steps < limit) {
      captures.clear();
      const hasMatched = matchAt(position);
      if (!hasMatched && flags.sticky) break;
      position = hasMatched ? Math.max(matchEnd, position + 1) : position + 1;
    }
    return steps;
  };
}
