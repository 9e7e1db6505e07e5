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

/** Without its last letter, each of these would be another word that code is full of, as "Stripe" would be "strip". */
const KEEP_FINAL_E = new Set(
  "bare bite cane cape dime dome mate mine pane pine plane scrape sine spine stripe tape wine".split(" "),
);

/** How every rule ends. Most words can pass them all at once. */
const ENDINGS = /(?:[se]|e[dn]|ing|ion)$/;

/**
 * What Russian and Ukrainian nouns and adjectives end in: a vowel, or one and a consonant. `й` and `ё` have lost
 * their marks by now. A stem may end like a case (`систем-ами`), so endings come off until none is left.
 */
const CYRILLIC = {
  lastLetter: /[а-яєі]$/,
  ending: /(?<=...)(?:[аеиоуыьэюяєі]|[аеиоыяі][мх]|[еоі][вг])$/,
  /** `ошибок` and `ошибка` differ by it. */
  fleetingVowel: /(?<=...)[ео](?=[кц]$)/,
};

/** A light stemmer: "retries" meets "retry", and "validation" meets "validate". Of German it knows the regular plurals. */
export function stem(word: string): string {
  if (ENDINGS.test(word)) return stemLatin(word);
  return CYRILLIC.lastLetter.test(word) ? stemCyrillic(word) : word;
}

function stemLatin(word: string): string {
  let stemmed = word;
  for (const rules of STEPS) {
    if (KEEP_FINAL_E.has(stemmed)) break;
    const rule = rules.find((each) => each[0].test(stemmed));
    if (rule) stemmed = stemmed.replace(rule[0], rule[1]);
  }
  return stemmed;
}

function stemCyrillic(word: string): string {
  let stemmed = word;
  while (CYRILLIC.ending.test(stemmed)) stemmed = stemmed.replace(CYRILLIC.ending, "");
  return stemmed.replace(CYRILLIC.fleetingVowel, "");
}
