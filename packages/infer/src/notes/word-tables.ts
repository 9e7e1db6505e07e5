// What is known of single words, for comparing a note with another note or with a task.

const split = (words: string) => words.trim().split(/\s+/);

/** A note says the same without them. */
export const FILLER =
  split(`a an the this that these those it its they them their we our you your i s is are be
  been being am do does has have get gets got will would must shall need needs needed please note
  remember also always just really actually simply very here there which where who so and but because since as
  currently make sure ensure all every each any own use uses used using
  whole entire still already internally automatically basically typically generally normally definitely quite
  actual current existing particular specific given respective itself themselves now fyi important careful`);

/** They too may come and go, but "from A to B" isn't "from B to A". */
export const PREPOSITIONS = split("of in on at to for from into onto by with via per through inside within");

export const NEGATIONS =
  split(`not no never none neither nor cannot without avoid dont doesnt isnt arent cant wont
  nicht kein keine nie pas jamais non nunca não niet не нет 不 没 无 非 别 勿`);

/** These say how or when a note holds, and nothing of what it is about. */
export const QUALIFIERS =
  split(`should only except unless until before after if when while or some sometimes rarely seldom
  often usually hardly barely almost may might maybe can could formerly previously once was were had did stopped
  instead than more less most least first last wrong wrongly fail fails failed broken false true up down off
  over under above below`);

export const NUMBER_WORDS = split("zero one two three four five six seven eight nine ten eleven twelve");

/** The words of one row stand for each other. */
export const SYNONYMS: readonly (readonly string[])[] = [
  "store stored keep kept hold held save saved",
  "call invoke",
  "run ran execute",
  "delete remove drop",
  "create build built made",
  "start begin launch",
  "end finish",
  "change modify edit alter update",
  "return give yield",
  "throw thrown raise",
  "error exception",
  "check verify validate",
  "require expect",
  "folder directory dir",
  "function method",
  "argument arg parameter param",
  "config configuration setting",
  "database db",
  "maximum max limit cap",
  "minimum min",
  "millisecond ms",
  "second sec",
  "big large",
  "fast quick",
  "reject refuse",
  "attempt try",
].map(split);

/** Any task or note may have these, so sharing them shows nothing. */
export const VAGUE_WORDS =
  split(`add fix change update remove support allow show set create handle implement make
  new old bug issue problem work code file function method class test project repo repository src lib app value
  thing way time case call return run error how what why then them now like one two other same want try`);
