/** What a short task asks to have added. */
export interface Addition {
  /** The words for the new thing, as typed: "Hebrew as a UI language". */
  readonly words: readonly string[];
  /** The last of them, in lower case, which says what kind of thing it is. Empty for several things. */
  readonly kind: string;
  /** The task says "another" or "new", so there are some already. */
  readonly isAnother: boolean;
  /** The task says what it is to be like. */
  readonly hasModel: boolean;
}

const MAX_LENGTH = 300;
const COMMIT_PREFIX = /^\w{1,12}(?:\([^)]{0,40}\))?!?: /;
const COURTESY = /^(?:please|now|also|(?:can|could) (?:you|we)|(?:we|i) (?:need|want) to|let'?s) /i;
const MAX_COURTESIES = 3;
const REQUEST =
  /^(?:add|create|introduce|implement|integrate(?: with)?|support|write|new) (?:support for )?/i;
/** What follows one of these says where the thing goes, or what it does. */
const END_OF_THING =
  /[,:;(?]|\.(?: |$)| (?:to|in|into|for|on|of|from|when|that|which|so|with|like|using|via|through|by|called|named|next)\b/i;

/** Reads "Add another X" and its like, in English. */
export function parseAddition(title: string): Addition | undefined {
  let sentence = title.slice(0, MAX_LENGTH).replace(COMMIT_PREFIX, "");
  for (let count = 0; count < MAX_COURTESIES && COURTESY.test(sentence); count++)
    sentence = sentence.replace(COURTESY, "");
  const request = REQUEST.exec(sentence)?.[0];
  if (!request) return undefined;
  const [thing = ""] = sentence.slice(request.length).split(END_OF_THING);
  const words =
    thing
      .replace(/ support$/i, "")
      .replace(/\b(?:another|new)\b/gi, "")
      .match(/[A-Za-z]\w*/g) ?? [];
  const kind = words.at(-1)?.toLowerCase();
  if (!kind) return undefined;
  // A list or a choice of things is no new one of a kind.
  const isOneThing = !/\/| (?:and|or) /.test(thing);
  return {
    words,
    kind: isOneThing ? kind : "",
    isAnother: /\b(?:another|new)\b/i.test(request + thing),
    hasModel: /\b(?:like|similar|modell?ed)\b/i.test(sentence),
  };
}
