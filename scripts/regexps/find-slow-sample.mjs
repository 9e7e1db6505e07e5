/** @import { AST } from "@eslint-community/regexpp" */
/** @import { Sample } from "./sample-texts.mjs" */
import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import { analyse } from "scslre";
import { createStepCounter, isUnbounded } from "./count-steps.mjs";
import { createSampler } from "./sample-texts.mjs";

/** scslre reasons about loops over one character. Some that it suspects are safe, so a sample has the last word. */
const SAMPLES_PER_LOOP = { usual: 250, suspected: 3000 };
/** Most samples are ruled out by a short text. The longer ones are multiples of 6, as a match may span 2 or 3 repeats. */
const REPEATS = [2, 6, 36];
/** No linear expression comes near this on texts so short. */
const STEP_LIMIT = 2_000_000;

/**
 * A text on which the expression's work grows faster than the text does, or undefined if none is found.
 * @param {RegExp} expression
 * @returns {Sample | undefined}
 */
export function findSlowSample(expression) {
  const literal = parseRegExpLiteral(expression);
  const loops = countLoops(literal);
  if (loops === 0) return undefined;

  const isSuspected = analyse(expression, { maxReports: 1 }).reports.length > 0;
  const sampleCount = loops * SAMPLES_PER_LOOP[isSuspected ? "suspected" : "usual"];
  const countSteps = createStepCounter(literal);
  const nextSample = createSampler(literal);
  const tried = new Set();
  for (let count = 0; count < sampleCount; count++) {
    const sample = nextSample();
    const key = JSON.stringify(sample);
    if (tried.has(key)) continue;
    tried.add(key);
    if (REPEATS.every((repeats) => isAccelerating(countSteps, sample, repeats))) return sample;
  }
  return undefined;
}

/** @param {AST.RegExpLiteral} literal */
function countLoops(literal) {
  let loops = 0;
  visitRegExpAST(literal, {
    onQuantifierEnter(quantifier) {
      if (isUnbounded(quantifier)) loops++;
    },
  });
  return loops;
}

/**
 * Linear work rises by as much from 2n repeats to 3n as from n to 2n.
 * @param {ReturnType<typeof createStepCounter>} countSteps
 * @param {Sample} sample
 * @param {number} repeats
 */
function isAccelerating(countSteps, { prefix, repeated, suffix }, repeats) {
  const [short = 0, middle = 0, long = 0] = [1, 2, 3].map((times) =>
    countSteps(prefix + repeated.repeat(times * repeats) + suffix, STEP_LIMIT),
  );
  const acceleration = long - middle - (middle - short);
  return long >= STEP_LIMIT || acceleration > repeats ** 2 / 4;
}
