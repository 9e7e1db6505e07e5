import { markFencedLines } from "@gromit/text";
import { matchAny } from "@gromit/text/internal";

// What issue forms and pasted reports add to a request says nothing about the code, and matches the wrong files.

/** One that is never closed matches to the end, so that the end is searched for only once. */
const COMMENT = /<!--.*?(?:-->|$)/gs;
/** A form's hints are short. What is longer may be pasted text between two stray marks. */
const MAX_COMMENT_LENGTH = 5000;
const MARKUP = [/<\/?(?:img|a|details|summary|br|b|p)\b[^<>]{0,500}>/g, /\bhttps?:\/\/[^\s)>\]]+/g];

/** A line that is only a heading, in Markdown or in bold, or a short label that ends in a colon. */
const HEADING = /^(?:#{2,6} +(\S.{0,79})|\*\*(.{1,80})\*\*:?|([A-Z][\w ]{1,24}):|(Description))\s*$/;
const FORM_HEADING = matchAny(
  [
    /\b(?:descri\w+|summary|problem|solution|alternatives|additional|context)\b/,
    /\b(?:expect\w*|actual|behaviou?r|what did|reproduc\w+|steps)\b/,
    /\b(?:screenshots?|output|examples?)\b/,
  ],
  "i",
);
const ENVIRONMENT_HEADING = matchAny(
  [
    /\b(?:versions?|environment|operating system|platform)\b/,
    /\b(?:installation|install|deps|dependencies)\b/,
    /^(?:system|information|os)\W*$/,
  ],
  "i",
);
/** A package or a platform with its version, and little else. */
const VERSION_LINE = /^\W{0,4}[\w .()/-]{1,40}?(?:[:=]+ *| +)v?\d+\.\d[\w.+-]*(?: .{0,30})?$/;
/** People go on writing below the versions with no new heading. */
const SENTENCE = /(?:\b[a-z]+,? ){8}/;

/** The lines of a request's body, without its form's headings, links and lists of versions. */
export function withoutBoilerplate(body: string): string[] {
  let isEnvironment = false;
  const withoutHints = body.replace(COMMENT, (comment) =>
    comment.endsWith("-->") && comment.length <= MAX_COMMENT_LENGTH ? " " : comment,
  );
  const withoutMarkup = MARKUP.reduce((text, markup) => text.replace(markup, " "), withoutHints);
  return markFencedLines(withoutMarkup.split("\n"))
    .filter(({ line, kind }) => {
      if (kind === "opening-fence" || kind === "closing-fence") return true;
      const heading = kind === "code" ? undefined : HEADING.exec(line)?.slice(1).join("");
      if (heading) isEnvironment = ENVIRONMENT_HEADING.test(heading);
      else if (SENTENCE.test(line)) isEnvironment = false;
      if (isEnvironment || (heading && FORM_HEADING.test(heading))) return false;
      return !VERSION_LINE.test(line.trim());
    })
    .map(({ line }) => line);
}
