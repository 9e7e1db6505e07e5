import { findLineNumber, matchInOrder } from "@gromit/text/internal";
import { Malformed } from "./parsed.js";

const RECIPE_UNDER_SPACES = matchInOrder(
  [
    // A rule.
    /(?<!\\\n)^[\w./-]+ ?:(?!=).*(?<!\\)\n/,
    // A line under it that spaces indent, and that is no directive or assignment.
    / +(?!if|else|endif|-?include|export|\$[({]\w+ )[^\s#:=][^:=\n]*$/,
  ],
  "m",
);
const RECIPE_WITHOUT_COLON = matchInOrder(
  [
    // A line that is no setting or directive.
    /(?<!\\\n)^(?!(?:set|import|mod|export|unexport|if|else)\b)/,
    // It has no colon, but an indented line follows.
    /@?[\w-](?:(?![:\\]).)*\n[ \t]+\S/,
  ],
  "m",
);

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** The first bracket with no partner. `inert` matches the comments and strings, in which brackets mean nothing. */
export function findUnbalanced(text: string, inert: RegExp, brackets = /[()[\]{}]/): Malformed | undefined {
  const open: { bracket: string; offset: number }[] = [];
  const at = (offset: number, problem: string) => new Malformed(findLineNumber(text, offset), problem);
  for (const { groups, index } of text.matchAll(
    new RegExp(`${inert.source}|(?<bracket>${brackets.source})`, "g"),
  )) {
    const bracket = groups?.bracket;
    if (!bracket) continue;
    if (bracket in CLOSERS) open.push({ bracket, offset: index });
    else {
      const last = open.pop();
      if (!last) return at(index, `this ${bracket} closes nothing`);
      if (CLOSERS[last.bracket] !== bracket) return at(last.offset, `this ${last.bracket} is never closed`);
    }
  }
  const last = open.at(-1);
  return last && at(last.offset, `this ${last.bracket} is never closed`);
}

/** A recipe that is indented with spaces, which make reports as a missing separator. */
export function findSpacedRecipe(text: string): Malformed | undefined {
  if (text.includes(".RECIPEPREFIX")) return undefined;
  const rules = text.replace(/^define\s.*?(?:^[ \t]*endef|(?!.))/gms, (block) => block.replace(/.+/g, ""));
  const found = RECIPE_UNDER_SPACES.exec(rules);
  return found
    ? new Malformed(findLineNumber(rules, found.index) + 1, "a recipe must be indented with a tab")
    : undefined;
}

/** A recipe's name with no colon after it. */
export function findHeadlessRecipe(text: string): Malformed | undefined {
  if (/'''|"""|```/.test(text)) return undefined;
  const found = RECIPE_WITHOUT_COLON.exec(text);
  return found
    ? new Malformed(findLineNumber(text, found.index), "a recipe's name must end with a colon")
    : undefined;
}
