// Each pattern is matched with one clause, as `splitClauses` writes it.

import { matchAny, matchInOrder } from "../patterns.js";

// bounded input: a prompt of over 400 characters is never matched.
const SOME_WORDS = /(?:\w+ ){0,3}/;

/** Errands and chat that are no task however they go on, since the rest is a message, a name or private life. */
export const OPEN_ENDED = matchAny([
  matchInOrder([
    /^(?:write|draft|update|compose|prepare|give me|suggest|reword|shorten) (?:up |me )?/,
    /(?:an?|the|some|my) (?:\w+ ){0,2}/,
    matchAny([
      /(?:pr|mr|pull request|commit) (?:description|message|title|body|summary)\b/,
      /(?:reply|response|message|email|note|update) (?:to|for) (?:the|my) (?:reviewer|team|boss|manager)/,
      /(?:summary of (?:what|today|this session|our|your)|standup|status update|handoff|slack message|haiku|poem|limerick|joke|tweet)\b/,
    ]),
  ]),
  /^(?:write|draft) (?:up )?(?:the |some |a )?(?:release notes|changelog entry) for (?:what|this|these|today)/,
  /^commit (?:\w+ ){0,3}(?:with (?:the |a )?message|as|saying) /,
  /^(?:tell|remind|ping|let) (?:the reviewer|my boss|my manager|the team|him|her) /,
  /^(?:reply|respond) to (?:the reviewer|him|her|them)\b/,
  /^summari[sz]e (?:this|our|the) (?:thread|conversation|chat|session)(?: for| so far|$)/,
  /^(?:reply|respond) to the (?:review|pr) comments?$|\bwhen you (?:talk|speak|reply|answer)\b/,
  /^tell me (?:a|another) (?:\w+ )?(?:joke|story|fact)\b/,
  /^(?:brb|afk|gtg|gotta (?:go|run|pick|head|leave)|back in|be right back|good night|see you|talk to you)\b/,
  /^(?:i|we) (?:have to|need to|gotta|must) (?:go|run|leave|head|step) (?:now|out|off|away|home|pick|for)\b/,
  /^(?:im |i am )?(?:heading|stepping|signing|logging) (?:out|off|away|home) (?:for|now|to)\b/,
  /^(?:whats|hows) the weather\b/,
]);

/** As the last clause, it takes back all that came before. */
export const RETRACTION =
  /^(?:(?:ignore|disregard|forget) (?:me|that|this|it|my last|the last|the above)(?: last)?(?: message| one)?|never ?mind|nvm)$/;

/** Clauses about the session or the speaker, which a word or two that the lexicon lacks doesn't make a task. */
export const ABOUT_THE_SESSION = matchAny([
  /^(?:(?:why|what|how|when|where|which \w+) )?(?:did|didnt|have|havent|are|arent|were) you\b(?! forget the| able to)/,
  /^(?:do|dont) you (?:ever|think|remember|agree|like|still|really|even|mind)\b/,
  /^(?:you|youre|youve) (?!should|need|can|could|must|have to|forgot|missed|broke|left)/,
  /^(?:(?:what|which) \w+ |how (?:much|many) (?:\w+ )?)?(?:do|can) you (?:have|see|remember|use)\b/,
  /^(?:how|what) \w+ (?:are|were|would|did) you\b|^(?:\w+ ){0,2}your (?:\w+ )?(?:answer|reply|message|response)s?\b/,
  /^(?:compact|clear|reset) (?:the|this|your|our) (?:conversation|chat)|^mark (?:it|the pr) (?:as )?ready/,
  /^(?:was|been|had to|got) (?:in|on|at|out|away|pulled|distracted|\w+ a)\b/,
  /^(?:who|what) (?:are|made|built|trained) you\b/,
  /^(?:ill|well|we will|i will) (?!need|want)/,
  /^(?:let me|lemme) (?:think|check|look|read|try|test|ask|grab|get back|sleep|review|know)\b/,
  /^(?:im|i am|i was) (?:back|off|away|going to|gonna|heading|about to|so|just|out|at|talking)\b/,
  /^(?:going|off|heading|time) (?:to|for) (?:grab|get|eat|lunch|bed|a)\b/,
  /^(?:thanks?|thank you|thx|ty|cheers|sorry|apologies) (?:so much |a lot )?(?:for|about)\b/,
  /^(?:that|this) (?:was|wasnt) (?:meant|a|an|not|my)\b/,
  /^(?:happy|merry|have a|enjoy|what a|good (?:morning|evening|afternoon|luck))\b/,
  /^my (?:bad|neighbou?r|laptop|computer|mom|dad|son|daughter|toddler|coffee|meeting|cat|dog|kid|wife|husband|partner|boss|wifi|internet|battery|brain|head|train|flight)\b/,
  /^(?:stop|quit) (?:apologi[sz]ing|asking me|saying|being|telling me|explaining)\b/,
  /^be (?:more|less|a bit|a little)\b/,
  /^(?:answer|reply|respond|speak|talk|say (?:it|that)) (?:to me )?(?:in|like)\b/,
  /^explain (?:that|it|this) (?:again|like|as if|to me)\b/,
  /^(?:create|make|start|cut|open|delete|rename) (?:an?|the|this|that) (?:new |feature )?branch\b(?! \w+ (?:for|to|in) )/,
  matchInOrder([/^(?:switch|go|change|move) (?:back |over )?to /, SOME_WORDS, /branch$/]),
  matchInOrder([
    /^(?:create|make|raise|put up|send) (?:an?|the) /,
    /(?:draft |new )?(?:pr|mr|pull request|commit)$/,
  ]),
  /^(?:rebase|push|cherry pick|checkout|check out) (?:(?:it|this|that) )?(?:on|onto|to) \w+$/,
  /^(?:well )?that \w+ed (?:quickly|fast|well)$/,
  /^(?:remove|delete|take out) (?:the|all the|that|those) .* you (?:just )?(?:added|made|wrote|left)$/,
  /^(?:put|rewrite|say|give me) (?:that|it|this) (?:in|as) (?:an? )?(?:table|list|bullets?|plain|one)\b/,
  /^remind me (?:what|where|why|how) (?:we|you|i)\b|^i hit (?:send|enter)\b/,
  /^(?:add|put) .* (?:to|in) the (?:commit|pr)(?: message| description)?$/,
  /^(?:call|name) (?:it|the branch) /,
  /^(?:retry|add|delete|remove) (?:it|that|them|those|everything)(?: again| please| all)?$/,
  /^(?:run|rerun) (?:the |all |all the )?(?:\w+ )?(?:tests|linters?|checks|build|suite)(?: again)?$/,
]);

/** What marks a clause as said to the agent, or about the work at hand. */
export const SESSION_MARK = matchAny([
  /\b(?:i|im|ive|ill|id|me|my|we|weve|us|our|you|youre|youve|your|lets|please)\b/,
  /\b(?:it|its|that|thats|this|these|those|them|there|everything|anything|whatever)\b/,
  /^(?:what|whats|which|how|hows|where|is|are|was|did|do|does|has|any|all|no|not|dont|never|keep|go|use)\b/,
  /\b(?:good|great|nice|fine|done|ok|thanks|sorry|again|now|still|yet|green|wrong|next|last|one|more|ugh)\b/,
  /^(?:ci|(?:the )?(?:tests?|build|linter|pipeline|checks?)) (?:is|are|was|pass|fail)/,
  /^(?:option|plan|approach|step|version) \w$|^same \w+$/,
]);

/** What makes an everyday noun part of chat. */
export const PERSONAL_MARK = matchAny([
  /^(?:i|im|ive|ill|id|we|weve|you|youre|it|its|that|thats|this|my|what|whats|how|hows|someones?|lets)\b/,
  /^(?:good|great|nice|long|one|give me|take your|hold|hang|back|done|enough|wrong|call it|no|not|see)\b/,
  /\b(?:cat|dog|fingers|internet|kids?|lunch|dinner|coffee|meeting|standup|wifi|meant|my machine|my end)\b/,
  /\b(?:more|last|first|second) time\b|\bcome back\b/,
  /\b(?:you|your|for today|for tonight|for the day|this time|next time|tomorrow|tonight)\b/,
]);

/** Errands of a word or two. Most others that short are a search: "sync", "commit message". */
export const SHORT_ERRAND = matchAny([
  /^(?:commit|push|pull|merge|rebase|squash|amend|stash|revert|undo|redo|rollback|cancel)$/,
  /^(?:ship|deploy|run|rerun|lint|test|fix|approved?|confirm(?:ed)?|accepted|merged|pushed|fixed)$/,
  /^(?:run|rerun|fix|undo|revert|push|pull|squash|stash|install|show|resolve|open) \w+$/,
  /^\w+ (?:changes|main|master|pr)$|^force push$|^status update$/,
]);

/** A statement of what the product does or should do, although each of its words may be an everyday one. */
export const ABOUT_THE_PRODUCT = matchAny([
  /(?<!^|\b(?:i|we|you|it|that|this|what|which|how|ci|they|tests)) (?:should|shouldnt|must)\b/,
  /\b(?:able to|a way to|an option|a new option|by default|every time|whenever i)\b/,
  /^(?!let me|tell me|ping me|stop|wait).*\bwhen (?:i|an?|theres|there|someone)\b/,
  /^(?:pr|issue|repo|release|run|project) (?:list|merge|close|edit|status|diff|checkout|review|comment|sync) (?!it|this|that)/,
  /^(?:show|print|list|write|format|split|sync|save|check|pause|cancel|resume) (?:an?|each|every) (?!summary|recap|diff|list|quick|short)/,
  /^(?:i want|id like|i need|i would like) to (?:see|have|get|save|edit|choose|pick) (?!it|th[ai]|what|the diff|you)/,
  /^(?:im|i am|i keep|we keep) getting \w+ed\b|\b(?:in|from) the (?:list|title|summary|body)$/,
  /\b(?:fails?|failing|breaks?|broken) (?:on|with|for|in) (?!ci|main|master|me|you|my|the (?:branch|pr))/,
  /\bthe (?!same|new|old|whole|entire|last|previous|other)\w+ code\b|\bstatus code|\btests? for the\b/,
  /^(?:we need|id love|i want|i need|id like) (?:an?|better) (?!break|sec|min|moment|coffee|nap|recap|summary of)/,
  /\bevery (?:day|hour|week|\w+ (?:minutes|hours))|\bon (?:start|startup|save|close)$|^i (?:click|tap|press)/,
  /^let me (?!think|repro|check|look|read|try|test|ask|grab|get|sleep|review|know|see|have|take|do|go|run|just)/,
]);

const PROJECT =
  /(?:repo|repository|project|code ?base|app|application|library|package|monorepo|code|tool|thing)/;
const THIS_PROJECT = matchInOrder([/(?:this|the|our|your) (?:whole |entire )?/, PROJECT]);
const THIS_OR_PROJECT = matchAny([THIS_PROJECT, /(?:all )?this|it|everything|things/]);

/** Asks what the whole project is. */
export const OVERVIEW = matchAny([
  matchInOrder([
    /^(?:\w+ ){0,4}(?:what is|whats|what does|what) (?:in )?/,
    THIS_PROJECT,
    /(?: (?:\w+ )?(?:do|does|is|for|about))?(?: exactly| anyway| again)?$/,
  ]),
  /^(?:what is|whats) (?:all )?this(?: (?:all )?(?:about|for))?$|^what am i looking at(?: here)?$/,
  matchInOrder([
    /\bhow (?:is |are |does |do )?/,
    THIS_OR_PROJECT,
    / (?:is |are |all )?/,
    /(?:organi[sz]ed|structured|laid out|fits? together|put together)\b/,
  ]),
  matchInOrder([/\bhow (?:does )?/, THIS_PROJECT, / works?(?: overall| in general| at a high level)?$/]),
  matchInOrder([
    /^(?:summari[sz]e|describe|explain|introduce|tell me about|brief me on|walk me through|\w+ me understand) /,
    THIS_PROJECT,
    /(?: to me| for me| briefly| in \w+ \w+(?: \w+)?| like .*| at a high level)?$/,
  ]),
  matchInOrder([
    /\b(?:new to|familiar with|up to speed (?:on|with)|oriented in|(?:summary|tldr|gist) of|intro to|purpose of) /,
    THIS_PROJECT,
    /$/,
  ]),
  matchInOrder([/^what (?:kind|sort|type) of /, PROJECT, / is (?:this|it)$/]),
  matchInOrder([/\b(?:never (?:seen|used|opened)|(?:know|tell me) about) /, THIS_PROJECT, /(?: before)?$/]),
  matchInOrder([/\bwhat /, THIS_PROJECT, / (?:is|does)$/]),
  /^(?:show me around|orient me|onboard me|get me oriented|im new here|new here)\b/,
]);

/** Asks the same, if the clause has no subject but the project: "an overview", but not "an overview of billing". */
export const OVERVIEW_NOUN = matchAny([
  /\b(?:overview|tour|rundown|big picture|lay of the land|birds eye|elevator pitch|orientation|tech stack)\b/,
  /\b(?:the|overall|level|project|repo|codebase|folder|directory) (?:architecture|structure)\b/,
  /\b(?:main|major|key|important) (?:parts|components|modules|pieces|folders|packages)\b/,
  /\b(?:project|repo|codebase) (?:layout|summary)\b/,
  /\bwhere (?:do|should|would) i (?:start|begin)\b/,
]);
export const OVERVIEW_WORDS = new Set(
  `overview tour rundown picture lay land birds eye view elevator pitch orientation tech stack overall general high level
  architecture structure layout major key important components modules pieces folder folders directory packages
  repository codebase base app application library monorepo describe rough guided newcomer hire developer`.split(
    /\s+/,
  ),
);

/** Asks how the code is now. "How do I" and "why does" mostly come before a change, so they aren't here. */
export const QUESTION = matchAny([
  /^(?:how|where|when) (?:exactly |in the \w+ )?(?:does|is|are|was|do(?! i | you ))\b/,
  /^(?:wheres|hows|where can i find|what happens|who calls|what calls|what uses)\b/,
  /^what (?:exactly )?(?:does|do) (?!i |you |we ).+ (?:do|mean|return|contain)\b/,
  /^(?:what is|whats|what are) (?:the (?:difference|purpose|role|flow|lifecycle|relationship)\b|.+ for$)/,
  /^(?:what|which) (?:\w+ ){0,4}(?:handles|runs|decides|determines|controls|triggers|is responsible)\b/,
  /^(?:which|what) (?:file|function|class|module|method|part|code|package)s?\b/,
  /^(?:explain|describe|trace) (?:to me )?(?:how|what|where|when|the)\b|^explain (?!why)\w+$/,
  /^(?:walk|talk|take) me through\b|^(?:show|tell) me (?:how|where)\b(?! to | i )/,
  /\b(?:understand|dont get|curious|wondering|to know) (?:about )?(?:how|where|what happens)\b(?! to | i )/,
  /^(?:is|are|does) the \w+ .* or \w+/,
  /^help me understand\b(?! why)/,
]);

/** Asks for a change, from the first word. */
export const CHANGE_VERB = matchAny([
  /^(?:add|allow|build|bump|change|convert|create|delete|disable|drop|enable|expose|extend|extract)\b/,
  /^(?:fix|handle|implement|improve|increase|lower|make|migrate|move|optimi[sz]e|patch|port|raise|reduce)\b/,
  /^(?:refactor|remove|rename|replace|rewrite|set|simplify|speed|split|support|swap|switch|update|use|write)\b/,
  /^(?:cap|limit|document|put|turn|stop|skip|cache|log|let|give (?!me)\w+|get rid|how (?:do|can|would) (?:i|we))\b/,
]);

/** Asks about something by name, although the name may be an everyday word: "how does merge work". */
export const HOW_IT_WORKS = /^how (?:does|do) (?!it |that |this |you |i |we )(?:\w+ ){1,4}work$/;

/** Tells of a wish or a fault, anywhere in a clause. */
export const WISH_OR_FAULT = matchAny([
  /\b(?:should|shouldnt|ought|needs to|supposed to|expected|instead|bug|buggy|broken|wrong|incorrect)\b/,
  /\b(?:want|need|like|have|trying|going) (?:it |them )?to (?!understand|know|learn|see|follow|figure|find|read|get my)/,
  /\b(?:(?:i|we) (?:want|need)|id like) (?:an?|it|them|the|more)\b/,
  /\b(?:doesnt|isnt|not|stopped|wont) work|\bno longer\b|\bso (?:i|we) can (?!understand|follow)/,
]);

/** Tells of a fault, unless it is in the question itself, as in "what happens when a job fails". */
export const FAULT = matchAny([
  /\b(?:fails?|failing|crash\w*|hangs?|leaks?|throws|errors?|slow|missing|ignored|ignores|keeps)\b/,
  /\b(?:doesnt|isnt|wont|never|too)\b/,
]);
