/** Each step applies its first rule that matches. */
const STEPS: readonly (readonly (readonly [RegExp, string])[])[] = [
  [
    [/(..)ies$/, "$1y"],
    [/(..(?:ung|heit|keit|schaft))en$/, "$1"],
    [/(ss|x|ch|sh)es$/, "$1"],
    [/(..[^sui])s$/, "$1"],
  ],
  [
    [/(..)ied$/, "$1y"],
    [/^(.+[aeiouy]([bgmnprt]))\2(?:ing|ed)$/, "$1"],
    [/^(?=[^aeiouy]*[aeiouy].*ing$)(.{3,})ing$/, "$1"],
    [/^(.{2,}[^e])ed$/, "$1"],
    [/^(.{4,}t)ion$/, "$1"],
    [/^(.{3,})e$/, "$1"],
  ],
];

/** How every rule ends. Most words can pass them all at once. */
const ENDINGS = /(?:[se]|e[dn]|ing|ion)$/;

/** A light stemmer: "retries" meets "retry", and "validation" meets "validate". Of German it knows the regular plurals. */
export function stem(word: string): string {
  if (!ENDINGS.test(word)) return word;
  let stemmed = word;
  for (const rules of STEPS) {
    const rule = rules.find(([pattern]) => pattern.test(stemmed));
    if (rule) stemmed = stemmed.replace(rule[0], rule[1]);
  }
  return stemmed;
}
