// Words that don't tell what code a prompt is about. Any other word may, so verbs of change such as "add" and
// "rename" aren't here. A listed word also stands for its forms in -s, -ed, -ing, -est and -ly.

const GRAMMAR = `a an the this that these those it its itself i im ive id ill me my mine myself we weve us our
  ours you youre youve youd youll your yours yourself he she him her his they them their theyre thats theres
  heres whats whos hows wheres itll thatll lets is are am was were be been being do does did done doing have
  has had can could will would shall should may might must not no dont doesnt didnt isnt arent wasnt werent
  havent hasnt cant cannot couldnt wont wouldnt shouldnt of in on at to for from with without by about as into
  onto over under up down out off back away around along through across between against after before until
  till since while during if whether unless when whenever where which who what why how whatever whichever
  however or nor either neither both each every all any some none other another else such same own more most
  less least much many few lot bit little enough too very so quite pretty rather really just only even still
  yet already again also instead anyway anyways ever never always often sometimes here there now then than
  once twice soon later earlier ago far almost maybe perhaps probably anything everything something nothing
  anyone everyone someone nobody anybody everybody somebody anywhere somewhere together ahead above below one
  two three four five six seven eight nine ten twenty thirty half couple first second third last next previous
  former latter rest whole entire like via anymore otherwise meanwhile`;

const CHAT = `b c y n k kk yes yeah yea yep yup ya yah aye nope nah naw ok okay okey alright allright sure
  fine right correct exactly indeed agreed agree absolutely definitely certainly totally obviously affirmative
  roger thanks thank thx thanx thnx ty tyvm tysm ta cheers appreciate appreciated welcome please sorry
  apologies oops whoops hi hello hey heya hiya yo sup howdy bye goodbye goodnight cya gn gm ciao lol lmao rofl
  haha hehe heh ha hm hmm huh eh meh uh um erm oh ah aha ooh ugh argh gah sigh phew wow whoa woah yay woohoo
  hooray yikes oof welp omg wtf ffs damn dammit crap shit fuck hell god gosh jeez geez bruh bro dude mate man
  buddy friend pal sir boss folks legend genius hero lifesaver champ star lgtm sgtm wfm idk imo imho tbh fyi
  nvm nevermind brb afk gtg ttyl np tldr eli5 asap atm rn gotcha gonna gotta wanna dunno kinda sorta lemme
  gimme good great nice cool neat sweet perfect excellent awesome amazing brilliant fantastic wonderful
  beautiful lovely superb splendid terrific stellar solid impressive incredible clever smart elegant helpful
  useful fair reasonable sensible interesting funny weird odd strange curious bad worse worst terrible awful
  horrible useless stupid dumb silly annoying frustrating ridiculous crazy insane better best well true wrong
  ready happy glad sad tired sleepy hungry busy bored confused lost stuck alive awake careful honest serious
  actual basic literal final hopeful unfortunate apparent real clear obvious simple easy hard tough quick fast
  short brief verbose wordy concise terse plain polite rude safe risky big huge tiny late early sane shorter
  longer simpler faster quicker slower smaller bigger nicer cleaner clearer safer harder easier further
  confident certain positive patient patience forever ages used hit enter typed sent rush hurry overthink
  overkill overcomplicate complicated difference impressed surprised afraid glance peek shot plus ones nowhere
  fewer touch cut rid die dead asleep exhausted sick blame admit argue bet boring chance choice course chill
  calm relax enjoy excuse forgive pardon owe praise proud pleased pleasure grateful thankful congrats
  congratulations kudos cute crisp spot bingo boom voila hah heck darn honestly frankly truly personally exact
  entirely mostly roughly somehow somewhat anyhow besides although despite whilst therefore thus hence
  regardless overall likely unlikely possible impossible necessary worth worthwhile important urgent okayish
  decent acceptable satisfied comfortable confusing unclear vague thorough proper sloppy brave cautious curt
  friendly formal casual mad angry upset annoyed nervous learn teach realize realise notice recall imagine
  figure consider reconsider rethink discuss brainstorm expect intend insist reckon swear bring brought stay
  sit stand eat ate drink grab spend spent waste wrote spoke spoken heard felt found became become began begun
  meet met bought won caught chosen thrown interrupt bore babysit nag ramble yap waffle circle gist nutshell
  takeaway caveat concern advice assumption confusion misunderstanding effort favor favour experience trick
  earth justify decision fat tight aware risk unrelated wdym eta wyd smh ikr omw yolo pff pfft mhm mmm aight
  okie yessir oi ouch whew dang reproduce convince persuade struggle succeed success bless curse cheer laugh
  cry smile kidding joking teasing bluff pretend invent behave deserve dare regret suck blew blow bite hurt
  magic miracle mystery nonsense rubbish garbage disaster nightmare relief shame pity bummer drama hassle
  trouble pain fuss ideal optimal slick smooth painless flawless gorgeous fabulous marvelous marvellous
  outstanding phenomenal epic rad dope legit wild nuts absurd bizarre suspicious sketchy fishy hacky messy
  fancy clumsy harsh gentle kindly blunt frank humble modest eager keen willing tempted unsure uncertain
  undecided skeptical sceptical paranoid dizzy deep deeper shallow broad narrow near nearly barely hardly
  slightly fairly utterly seriously eventually immediately initially previously recently shortly suddenly
  usually generally essentially specifically particularly especially halfway midway onward onwards forward
  aside apart afterwards beforehand settled ended gather sake behalf whim hunch instinct verdict
  recommendation explanation reasoning conclusion discussion agreement blessing compliment apology criticism
  lecture essay novel wall fluff jargon tone manner attitude distracted swamped buried overwhelmed stressed
  frustrated disappointed excited thrilled delighted relieved apologize apologise tackle grumpy hahaha hehehe
  find noted scared worried amazed stunned puzzled baffled go going gone went come came get got gotten give
  gave given take took taken make made keep kept let put leave say said tell told ask talk speak mean meant
  think thought know knew known understand understood guess suppose believe wonder hope wish feel seem sound
  look see saw seen hear want need love hate prefer mind care bother worry trust doubt disagree decide choose
  chose pick suggest recommend propose try tried continue proceed carry resume finish stop wait hold hang
  pause halt abort begin start forget forgot forgotten remember ignore disregard skip scrap scratch repeat
  rephrase reword clarify elaborate explain summarize summarise recap misread misunderstood misspoke mention
  promise assume hallucinate lie lying work help happen matter rock nail mess screw bear stick move wrap left
  use miss follow catch listen thing stuff way idea point sense kind part reason opinion mistake fault luck
  fun deal problem worries complaint objection judgement judgment gut sec moment pro con tradeoff downside
  alternative gracias merci danke grazie obrigado si oui ja nein vale bueno bitte weiter спасибо да нет 谢谢 好
  好的 继续 是的 ありがとう はい 続けて`;

/** They start an errand, but may also be what a task is about: "merge it", and "merge is slow". */
const ERRAND_VERBS = `commit push pull merge rebase squash amend stash unstash pop stage unstage revert undo
  redo reset restore rollback roll discard drop checkout switch fetch cherry bisect tag ship land deploy
  release publish approve open close submit run rerun ran execute kick lint format typecheck compile build
  rebuild install reinstall restart kill cancel verify confirm double check test review reread read fix
  resolve address clean tidy split draft write wrote written show print list paste bump sync apply accept save
  throw walk slow assign`;

/** Likewise, they are of the session only where the clause is: "show me the diff", but not "diff summary". */
const SESSION_NOUNS = `git github pr mr branch main master develop trunk origin upstream remote head diff
  patch change edit conflict history status ci pipeline suite spec linter formatter prettier eslint ruff
  pytest jest vitest tsc mypy clippy rubocop unit e2e integration coverage type failure fail pass broke broken
  break green red flaky error warning complain output result todo plan step task item approach option version
  attempt suggestion answer reply question message prompt instruction conversation chat summary description
  title comment feedback reviewer progress update detail bullet word sentence paragraph line english code file
  repo project issue ticket nit typo fresh new old original current local full single separate small long
  force uncommitted untracked pending remain dev server dependencies deps wip checker different mark checklist
  blocker fork tree typechecker text handoff ai claude codex gemini gpt llm`;

/** These are chat only where someone is spoken of: "I'm on my phone", but not "start the week on Monday". */
const EVERYDAY_NOUNS = `end side track call turn time minute min hour day week today tonight tomorrow
  yesterday morning afternoon evening night weekend monday tuesday wednesday thursday friday lunch dinner
  breakfast coffee tea meeting standup bed sleep home office door phone laptop keyboard wifi internet window
  terminal screen cat dog kid team teammate colleague coworker manager job model bot human joke weather
  session context token response request body machine computer power battery mom dad wife husband partner
  people person guy engineer senior junior lead dollar money cost bill life world year month holiday vacation
  food gym doctor dentist train bus flight car rain snack beer nap headache brain eye hand finger slack emoji
  tool access mood energy game deadline demo sprint`;

export type WordKind = "plain" | "errand-verb" | "session-noun" | "everyday-noun";

const ENDINGS = /(?:(?<=[sxh])es|s|ed|ing|est|ly)$/;
const DOUBLED_LETTER = /(.)\1+/g;

let kindsByWord: Map<string, WordKind> | undefined;

/** Made on first use, since a hook loads this file for every tool call. */
function getLexicon(): Map<string, WordKind> {
  const list = (words: string, kind: WordKind) =>
    words.split(/\s+/).map((word): [string, WordKind] => [word, kind]);
  kindsByWord ??= new Map([
    ...list(EVERYDAY_NOUNS, "everyday-noun"),
    ...list(SESSION_NOUNS, "session-noun"),
    ...list(ERRAND_VERBS, "errand-verb"),
    ...list(`${GRAMMAR} ${CHAT}`, "plain"),
  ]);
  return kindsByWord;
}

/** For a word in lower case. Undefined means that it may be the subject of a task. */
export function findWordKind(word: string): WordKind | undefined {
  const lexicon = getLexicon();
  if (/^\d{1,2}(?:[ap]m|st|nd|rd|th)?$/.test(word)) return "plain";
  const listed = lexicon.get(word);
  if (listed) return listed;
  return [...listBaseForms(word), ...listCorrections(word)].flatMap((form) => lexicon.get(form) ?? [])[0];
}

/** Whether a word in lower case is one of grammar or chat, and so the subject of nothing. */
export function isPlainWord(word: string): boolean {
  return findWordKind(word) === "plain";
}

function listBaseForms(word: string): string[] {
  const stem = word.replace(ENDINGS, "");
  if (stem === word || stem.length < 3) return [];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
}

/** Only slips that seldom make another word: a letter held down, typed once for twice, or two swapped. */
function listCorrections(word: string): string[] {
  const held = /(.)\1\1|(.)\2$/.test(word)
    ? [word.replace(DOUBLED_LETTER, "$1"), word.replace(/(?<=(.))\1{1,9}$/, "")]
    : [];
  if (word.length < 5 || word.length > 12) return held;
  const slips = [...word].flatMap((letter, at) => [
    word.slice(0, at) + letter + word.slice(at),
    word.slice(0, at) + (word[at + 1] ?? "") + letter + word.slice(at + 2),
  ]);
  return [...held, ...slips];
}
