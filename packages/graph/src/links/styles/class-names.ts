import type { DeclaredName } from "../../contract/links.js";
import { findCloser } from "../source/calls.js";
import { findLine, type Source } from "../source/source.js";

export const STYLESHEET_EXTENSIONS = ["css", "scss", "less"];

/** Not the start of a name that Sass or Less completes, nor a Less mixin. */
const CLASS = /(?<!\\)\.(-?[a-zA-Z_](?:[\w-]|\\.)*)([(#@]?)/g;
/** Sass's `&-title`, which continues the class around it. */
const CONTINUATION = /&([\w-]+)(#?)/g;

/** Each class of a stylesheet, once for every rule that names it. */
export function readClassNames(source: Source): DeclaredName[] {
  // The braces of an interpolation open no rule.
  const mask = source.mask.replace(/(?<=[#@])\{[^{}\n]*\}/g, (braces) => "?".repeat(braces.length));
  const names: DeclaredName[] = [];
  const parents: (string | undefined)[] = [];
  let start = 0;
  for (const { 0: mark, index } of mask.matchAll(/[{};]/g)) {
    if (mark === "}") parents.pop();
    if (mark === "{") {
      const selector = mask.slice(start, index);
      const isAtRule = selector.trimStart().startsWith("@");
      const classes = isAtRule ? [] : readSelector(selector, parents.at(-1));
      const end_line = findLine(source, findCloser(source, index));
      for (const { name, offset } of classes)
        names.push({ name, kind: "class", start_line: findLine(source, start + offset), end_line });
      parents.push(isAtRule ? parents.at(-1) : classes.at(-1)?.name);
    }
    start = index + 1;
  }
  return names;
}

function readSelector(selector: string, parent: string | undefined): { name: string; offset: number }[] {
  const isComplete = ({ 0: whole, 2: next, index }: RegExpExecArray) =>
    next === "" || (next === "#" && selector[index + whole.length] !== "?");
  const written = [...selector.matchAll(CLASS)]
    .filter(isComplete)
    .map(({ 1: name = "", index }) => ({ name: name.replaceAll("\\", ""), offset: index }));
  const continued = (parent ? [...selector.matchAll(CONTINUATION)] : [])
    .filter(isComplete)
    .map(({ 1: ending, index }) => ({ name: `${parent}${ending}`, offset: index }));
  return [...continued, ...written];
}
