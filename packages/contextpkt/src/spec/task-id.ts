/** Punctuation, and one-letter tags such as `[P]`. */
const DECORATION = String.raw`(?:\[[\p{L}\p{N}]\]|[^\p{L}\p{N}])*`;
const LABEL = String.raw`(?:(?<label>task|step|phase|story|requirement)\s+#?)?`;
/** Such as `T003`, `FR-2.1` or `api-req_4b`. */
const LETTERED_ID = String.raw`(?:[a-z]{1,10}[-_])?[a-z]{1,10}[-_]?\d+(?:\.\d+)*[a-z]?`;
const NUMBERED_ID = String.raw`\d+(?:\.\d+)*`;
const CLOSER = String.raw`(?<closer>[\]):]|[.,]?(?=[\s~–—]|$))`;
const LEADING_ID = new RegExp(`^${DECORATION}${LABEL}(?<id>${LETTERED_ID}|${NUMBERED_ID})${CLOSER}`, "iu");
const PLAIN_WORD = /^\d+$|^[a-z]{2}/;

/** The id that a title starts with. Outside a heading, "3 retries" and "utf8 text" start with a word instead. */
export function parseTaskId(title: string, { isHeading = false } = {}): string | undefined {
  const { label, id, closer } = LEADING_ID.exec(title)?.groups ?? {};
  if (id === undefined) return undefined;
  const isPlainWord = PLAIN_WORD.test(id) && !label && !closer;
  return isPlainWord && !isHeading ? undefined : id;
}
