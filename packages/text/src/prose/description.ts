// Tells a sentence that says what something is from the other things that open a page or a comment.
import { matchAny, matchInOrder } from "../patterns.js";
import { withoutMarkup } from "./markup.js";
import { cutAtWord, splitSentences } from "./sentence.js";

const MAX_LENGTH = 240;
/** A first sentence shorter than this is followed by the second. */
const SHORT_LENGTH = 60;

export const PROMOTION = matchAny(
  [
    /\b(?:sponsored|brought to you|(?:proudly|generously|kindly) \w+) by\b/,
    /\b(?:our|featured|gold|silver|platinum|premium|a|special) (?:sponsor|backer)s?\b/,
    /^(?:sponsor(?:s|ship)?|backers|partners|supporters|ad|advertisement)(?:$| ?[:|–—-])/,
    /^(?:special |many |big |huge )?thank(?:s| you)\b|^(?:supported|backed|funded) by\b/,
    /\b(?:consider|please) (?:donating|donate|sponsor|support|starring|star)/,
    /\b(?:sponsor|support|star) (?:us|me|this|the project)\b|\bgive (?:it|us) a star\b/,
    /\b(?:buy me a|we(?:'re| are) hiring|stands? with|promo code|free trial)\b|\d% off\b/,
    /赞助|捐赠|优惠/,
  ],
  "i",
);
const NOTICE = matchAny(
  [
    /^(?:note|notice|warning|important|caution|attention|tip|disclaimer|nb)\b/,
    /^(?:new|news|update|announcement|heads up|status|psa|wip|breaking)(?: ?[:!–—-])/,
    /^(?:deprecated|archived|unmaintained|obsolete|todo|fixme|moved)\b/,
    /\b(?:no longer|not(?: being)?) (?:actively )?(?:maintained|developed|supported)\b/,
    /\b(?:is|are|been) (?:now )?(?:deprecated|archived|unmaintained|renamed|released)\b/,
    /\b(?:has|have) (?:been )?moved\b|\bis (?:now )?(?:available|out|here)\b/,
    /\bis (?:currently|still) (?:in|under|a work|being|experimental)\b/,
    /\bis (?:an? )?(?:work in progress|under (?:active |heavy )?(?:devel|constr))/,
    /\bis in (?:maintenance|alpha|beta|early)\b|\blooking for (?:\w+ )?maintainers\b/,
    /^(?:this|the) (?:\S+ )?branch\b|^you(?:'re| are) (?:viewing|looking|reading)/,
    /^(?:copyright|licen[cs]e[ds]?|spdx|authors?|maintainers?|created by)\b|^\(c\)/,
    /\b(?:licen[cs]ed|released|distributed) under\b|\ball rights reserved\b/,
    /\bthis (?:file|program) is (?:part of|free software)\b|\bdo not edit\b/,
    /^(?:code |auto-?|automatically )?generated\b/,
  ],
  "i",
);
/** It sends the reader elsewhere, or tells them what to do. */
const POINTER = matchAny(
  [
    /^(?:see|please|visit|check out|jump to|go to|head|refer|click|join|follow)\b/,
    /^(?:read (?:the|our|more|this)|learn (?:more|how)|get started|try|want|looking)\b/,
    /^(?:to|if|when|before|after|first|then|and|but|also|however|once|make sure)[ ,]/,
    /^(?:we|i|our|my|you|here|there|below|welcome|hi|hello)(?:[ ,!']|$)/,
    /^(?:for (?:more|details|help|a|the|full)|the following|install|run the|clone)\b/,
    /^(?:this|the) (?:readme|document|page|guide|file (?:describes|explains|lists))\b/,
    /^(?:\w+ ){0,2}(?:docs|documentation|website|homepage|demo|chat)(?::| is| are| can)/,
    /^(?:\S+ ){1,4}(?:should|must) /,
    /\b(?:can be found|is (?:located|hosted|documented) (?:at|in|on))\b/,
  ],
  "i",
);
/** What a project's generator wrote, and nobody replaced. */
const PLACEHOLDER = matchAny(
  [
    /^(?:add your description here|a new flutter \w+|demo project for spring boot)/,
    /^(?:the skeleton application for|the laravel framework\.|a sample command-line)/,
    /^this (?:project|library) was (?:bootstrapped|generated|created) (?:with|using)/,
    /^this template (?:provides|should help)|^this is a next\.js project/,
    /^documentation for `?[\w.]+`?\.?$|^(?:a short )?description(?: of \w+)?\.?$/,
    /\bkeeps the contexts that define your domain\b|^the entrypoint for defining your/,
  ],
  "i",
);
const NOT_A_SENTENCE = matchAny([
  // A question, a label, a row of links, and markup that is left over.
  /[?:|]$| [|·•] |<\/|^[<:{[|]|^import .* from /,
  /^[\w ]{1,20}: *(?:<?https?:|$)/,
]);
/** Emoji and other marks, which often stand before a notice. */
const DECORATION = /^[^\p{L}\p{N}`"“.@(<:{[|]+/u;
const LEADS_INTO_LIST = matchInOrder([/,? (?:including|such as|like|for example|as follows|with)/, /:$/]);
const SUMMING_UP = /^In (?:other words|short|a nutshell), /;
const LAST_POINTER = /[,;] (?:please )?see .*/;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{4}/u;

export function withoutDecoration(plain: string): string {
  return plain.replace(DECORATION, "");
}

/** Whether a sentence is an advertisement, a notice, a pointer or a generator's placeholder. */
function isAside(sentence: string): boolean {
  const bare = withoutDecoration(sentence).replaceAll("’", "'");
  return [PROMOTION, NOTICE, POINTER, PLACEHOLDER].some((pattern) => pattern.test(bare));
}

/** Whether what a manifest gives as its description is one. */
export function isDescription(stated: string): boolean {
  const [first = ""] = splitSentences(withoutMarkup(stated));
  const bare = withoutDecoration(first);
  const isMarkup = /^\s*(?:\[?!\[|<\w|#)/.test(stated);
  return bare !== "" && !isMarkup && ![PROMOTION, NOTICE, PLACEHOLDER].some((pattern) => pattern.test(bare));
}

/** The first sentence or two of a paragraph, as plain text. Undefined unless they describe something. */
export function readDescription(paragraph: string): string | undefined {
  const sentences = splitSentences(withoutMarkup(paragraph));
  // A greeting often has a description after it.
  const [opening = "", second = ""] = /^Welcome\b/.test(sentences[0] ?? "") ? sentences.slice(1) : sentences;
  const first = withoutDecoration(opening)
    .replace(SUMMING_UP, "")
    .replace(LEADS_INTO_LIST, ".")
    .replace(LAST_POINTER, ".");
  const hasWords = first.split(" ").length >= 2 || UNSPACED_SCRIPT.test(first);
  if (!hasWords || isAside(first) || NOT_A_SENTENCE.test(first)) return undefined;
  const both = `${first} ${second}`.trim();
  const takesSecond =
    first.length < SHORT_LENGTH &&
    both.length <= MAX_LENGTH &&
    !isAside(second) &&
    !NOT_A_SENTENCE.test(second);
  return takesSecond ? both : cutAtWord(first, MAX_LENGTH);
}
