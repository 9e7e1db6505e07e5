// The English in which contributor pages make their demands.
import { matchAny, matchInOrder, matchOneWord } from "@gromit/text/internal";

export const GENERATED_WORK = matchAny([
  /\b(?:AI|LLMs?|GenAI|ChatGPT|Copilot)\b/,
  /\b(?:[Aa]rtificial [Ii]ntelligence|language models?|machine[- ]generated)\b/,
  /\b(?:coding|autonomous|automated) (?:agents?|assistants?)\b/,
]);

const OPEN_AN_ISSUE = /\b(?:open|file|create|raise|start) an? (?:\w+ )?(?:issue|discussion|proposal)\b/;

/** What a demand may be about. A change is likeliest to be refused over the first. */
export const TOPICS = {
  generatedWork: GENERATED_WORK,
  style: matchAny(
    [
      /\b(?:format(?:ter|ted|ting)|format (?:your|the|all)|lint(?:s|ers?|ing)?)\b/,
      /\b(?:cod(?:e|ing) (?:style|standards?|conventions?)|style ?guide(?:lines)?)\b/,
      /\b(?:existing (?:conventions|style)|pep ?8|psr-\d+|pre-commit|indent\w*)\b/,
      /\b(?:prettier|eslint|ruff|flake8|rubocop|clippy|spotless|\w+fmt|clang-format)\b/,
      /\b(?:copyright|licen[cs]e|following) headers?\b|\btype (?:hints|annotations)\b/,
    ],
    "i",
  ),
  changelog: /\b(?:change ?log|changesets?|release notes?|news (?:entry|fragment)|whats-new)\b/i,
  tests: /(?<!how to )\b(?:tests?|test ?cases?|specs|coverage)\b/i,
  approval: matchAny(
    [
      matchInOrder([OPEN_AN_ISSUE, /.{0,100}\b(?:first|before|propos|discuss|describ|explain)/]),
      matchInOrder([/\b(?:first|before)\b.{0,100}/, OPEN_AN_ISSUE]),
      /\b(?:discuss\w*|get in touch)\b.{0,80}\b(?:first|before)\b|\bfirst discuss\b/,
      /\bissue is (?:label+ed|marked|approved)\b|\b(?:existing|approved) issue\b/,
    ],
    "i",
  ),
  agreement: /\b(?:CLA|DCO|licen[cs]e agreement|certificate of origin|sign(?:ed)?[- ]off)\b/i,
  commits: matchAny(
    [
      /\b(?:commit (?:messages?|subjects?|titles?)|conventional commits?|squash\w*)\b/,
      /\b(?:PR|pull request) titles?\b/,
      /\b(?:against|target\w*|from|into) (?:the )?\S+ branch\b/,
    ],
    "i",
  ),
  compatibility: /\b(?:backwards?[- ]compatib\w+|breaking changes?|public API|dependenc(?:y|ies))\b/i,
  documentation: matchAny(
    [
      /\b(?:add|update|write|include)\b.{0,60}\b(?:documentation|docs|[jt]sdoc|javadoc)\b/,
      /\b(?:be documented|document (?:it|this|your|the|any|all))\b/,
      /\b(?:docstrings?|doc comments?)\b/,
    ],
    "i",
  ),
} as const;

export const REFUSAL = matchAny(
  [
    /(?:\bnot|never|n't|cannot) (?:be )?(?:accept|allow|permit|merg|review)\w{0,4}\b/,
    /\bwill be (?:\w+ )?(?:closed|rejected|declined|banned|blocked)\b/,
    /\b(?:is|are) (?:\w+ )?(?:forbidden|prohibited|banned|disabled|unacceptable)\b/,
  ],
  "i",
);
const PART_OF_A_CHANGE = matchAny([
  /\b(?:you|AI|LLMs?|contribut\w+)\b/,
  /\b(?:PRs?|pull requests?|patch(?:es)?|changes?|code|commits?)\b/,
  /\b(?:tests?|fix(?:es)?|features?|files?|functions?|methods?|names?|dependencies)\b/,
]);
export const OBLIGATION = matchAny(
  [
    /\b(?:must|shall|mandatory|(?:is|are) (?:required|expected)|we (?:require|expect))\b/,
    /\b(?:make sure|be sure|please ensure|remember to|don't forget)\b/,
    /\b(?:you|you'll|contributors?) (?:will )?(?:also )?(?:need|have) to\b/,
    /\bwe (?:ask|follow|enforce)\b/,
    matchInOrder([PART_OF_A_CHANGE, /[^,;]{0,60}? (?:should|needs? to|ha(?:s|ve) to|requires?)\b/]),
  ],
  "i",
);
/** A choice or a hope. */
export const CHOICE = matchAny(
  [
    /\b(?:feel free|optional(?:ly)?|if you (?:want|like|wish|prefer)|don't worry)\b/,
    /(?:not|n't|\bno|\bonly) (?:need|have to|required|necessary|hesitate|be afraid)\b/,
    /\b(?:consider|you (?:can|could)|might|may (?:want|need|not be))\b/,
    /\bnot (?:all|every)\b|\btoo much\b/,
  ],
  "i",
);
/** What a reader will see, where to ask, and what the maintainers themselves do. */
export const EXPLANATION = matchAny(
  [
    /\bshould (?:now )?(?:see|be able|be available|work|look|take|give|print|read)\b/,
    /^(?:for (?:example|instance)|otherwise|e\.g\.|see|our goal)\b/,
    /\?$|\bcode of conduct\b/,
    /\bwe (?:also |will )?(?:need|have) to\b|\b(?:questions?|merge conflicts?)\b/,
    /^(?:note: )?(?:to run|running)\b|^(?:this|it) .{0,40}\bbecause\b|\bhere\.$/,
    // One of several boxes to choose from.
    /^(?:no (?:AI|LLM)|I (?:did not|didn't|have not|used)\b|AI (?:tools )?(?:was|were))/,
  ],
  "i",
);
/** Opens a list of things that someone could do. */
export const INVITATION = /\b(?:ways|welcomes?|(?:can|could) (?:help|contribute))\b/i;

/** Verbs that start an order. */
export const ORDER_VERB = matchOneWord(
  `add adhere always ask avoid check commit create describe disclose discuss do document don't ensure file
  follow format get include indent keep limit link lint make mention name never only open prefer prefix provide put
  rebase reference regenerate run sign squash submit target test try update use verify wrap write`,
  "i",
);
/** What may stand before that verb. */
export const ORDER_OPENING = matchInOrder(
  [
    /^(?:(?:if|when|before|after|for|once|where)\b.{0,200}?, (?=\w))?/,
    /(?:(?:please|also|then|first|finally),? ){0,3}/,
  ],
  "i",
);

/** Steps that every project shares, and steps that only set a machine up. */
export const ROUTINE = matchAny(
  [
    /^(?:please )?(?:fork|clone|push|install|download|make your changes?|commit your)\b/,
    /^(?:create|open|submit|send) (?:an? |your |new |the )*(?:pull request|PR)\W*$/,
    /^(?:create|check ?out) (?:\w+ ){0,3}branch\b|\bgit (?:clone|push|checkout|config)\b/,
    /\b(?:installed|virtualenv|virtual environment|environment variables?)\b/,
    /\bto install\b|^(?:to )?run (?:only|a single|a specific|specific|individual)\b/,
  ],
  "i",
);

/** Sections that aren't about making a change. */
export const OTHER_SECTION = matchAny(
  [
    /\b(?:conduct|security|vulnerabilit\w+|questions?|support|community|communication)\b/,
    /\b(?:report\w*|feature requests?|requesting)\b/,
    /\b(?:triag\w+|feedback|sponsor\w*|donat\w+)\b/,
    /^(?:(?:\w+ing|open|file|submit) (?:an? )?)?(?:new )?(?:issues?|bugs?)$/,
    /\b(?:set ?up|setting up|install\w*|prerequisites|environment|debug\w*|IDEs?)\b/,
    /\b(?:releas(?:es?|ing)(?! notes?)|publishing|backport\w*|merging|maintain\w+)\b/,
    /\b(?:eclipse|intellij|vs ?code|troubleshooting)\b/,
    /\b(?:profiling|benchmark\w*|review(?:ers|ing))\b/,
    /^(?:running|building|type of changes?|ways to|joining|becoming|closing|stale)\b/,
  ],
  "i",
);
/** Sections whose every order is a rule, whatever it is about. */
export const RULES_SECTION = /\b(?:style|conventions?|standards?|rules|policy|checklist)\b/i;
export const ABOUT_CHANGES =
  /\b(?:pull requests?|PRs?|contributions?|patch(?:es)?|changes?|code|commits?)\b/i;
/** A heading or a sentence that opens the steps for one more of something. */
export const RECIPE = matchAny(
  [
    matchInOrder([
      /\b(?:add|creat|develop|writ|implement|build)(?:e|ing)? /,
      /(?:an? )?new (?!branch|issue|pull|PR)/,
    ]),
    /^(?:how to add|adding|to add) /,
  ],
  "i",
);
