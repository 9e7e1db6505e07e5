import { matchAny } from "@gromit/text/internal";

/** A kind of file that a heading may be about. */
interface Topic {
  readonly heading: RegExp;
  readonly path: RegExp;
}

export const TOPICS: readonly Topic[] = [
  { heading: /\bGo\b|\b[Gg]olang\b/, path: /\.go$/ },
  { heading: /\b(?:python|django|flask)\b/i, path: /\.pyi?$/ },
  { heading: /\b(?:typescript|javascript|node|ts|js)\b/i, path: /\.(?:[cm]?[jt]sx?|vue|svelte)$/ },
  { heading: /\b(?:rust|cargo|crates?)\b/i, path: /\.rs$|Cargo\.toml$/ },
  { heading: /\b(?:ruby|rails|active ?record)\b/i, path: /\.(?:rb|erb|rake)$/ },
  { heading: /\b(?:java|kotlin|android|spring)\b/i, path: /\.(?:java|kts?)$/ },
  { heading: /\b(?:swift|swiftui|ios)\b/i, path: /\.swift$/ },
  { heading: /\b(?:dart|flutter)\b/i, path: /\.dart$|pubspec\.yaml$/ },
  { heading: /\b(?:php|laravel)\b/i, path: /\.php$/ },
  { heading: /\b(?:elixir|phoenix|ecto)\b/i, path: /\.(?:exs?|heex)$/ },
  { heading: /\bC#|\.NET\b/, path: /\.cs$/ },
  { heading: /\bC(?:\+\+|\b(?!#))/, path: /\.(?:[ch](?:pp|xx)?|cc)$/ },
  { heading: /\b(?:shell|bash)\b/i, path: /\.(?:ba)?sh$/ },
  { heading: /\b(?:proto|protobuf|grpc)\b/i, path: /\.proto$/ },
  {
    heading: matchAny(
      [
        /\b(?:front-?end|ui|ux|styling|css|tailwind\w*|design system|accessibility)\b/,
        /\b(?:react|vue|svelte|(?:view)?components?|views?|templates?)\b/,
      ],
      "i",
    ),
    path: matchAny([
      /\.(?:[jt]sx|vue|svelte|s?css|html|erb|heex|blade\.php)$/,
      /(?:^|\/)(?:web|frontend|ui|components|widgets)\//,
    ]),
  },
  { heading: /\bback-?end\b/i, path: /\.(?:go|py|rb|java|php|exs?|cs|rs)$|(?:^|\/)(?:server|backend|api)\// },
  {
    heading: /\b(?:databases?|db|sql|migrations?|schemas?)\b/i,
    path: /\.(?:sql|prisma)$|migrat|(?:^|\/)(?:db|database|store)\//,
  },
  { heading: /\b(?:tests?|testing)\b/i, path: /(?:^|[/._-])(?:tests?|specs?|e2e)[/._-]|Tests?\.\w+$/ },
  {
    heading: /\b(?:i18n|l10n|translations?|locali[sz]ation)\b/i,
    path: /i18n|l10n|locales?\/|translations?\/|\.po$|\.[jt]sx$/,
  },
  { heading: /\b(?:docs|documentation)\b/i, path: /\.(?:mdx?|rst)$/ },
  { heading: /\bCI\b/, path: /\.github\/workflows\/|\.gitlab-ci|\.circleci\// },
];

/** The title of a section that is for any edit, unless it also names a topic. */
export const GENERAL_TITLE = matchAny(
  [
    /\b(?:rules?|conventions?|guidelines?|standards?|principles?|polic(?:y|ies)|practices|constraints)\b/,
    /\b(?:style|naming|syntax|error handling|important|critical|gotchas|pitfalls|guardrails|boundaries)\b/,
  ],
  "i",
);

/** What says that something always holds. */
export const BINDING = matchAny(
  [
    /\b(?:must|mustn['’]t|shall|never|always|do not|don['’]t|under no circumstances)\b/,
    /\b(?:(?<!(?:when|if|as) )required|mandatory|forbidden|prohibited|disallow(?:s|ed)?|not allowed|ask (?:before|first))\b/,
    /\b(?:important|critical|warning)\W{0,2}:/,
  ],
  "i",
);

/** Words of titles and paths that tell nothing of what either is about. */
export const VAGUE_WORDS = `src lib app apps pkg packages internal index main core common util utils code file
  project repository repo general development rules conventions guidelines architecture overview usage new
  add fix support update remove change use allow show set create handle`;
