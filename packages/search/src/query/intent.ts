import type { FileRole } from "@gromit/fact/contract";
import { matchAny } from "@gromit/text/internal";

const TOOLS =
  "eslint|prettier|biome|tsconfig|babel|jest|vitest|webpack|rollup|mypy|ruff|flake8|pylint|tox|pytest|clippy|rustfmt|cargo|golangci(?:-lint)?|goreleaser|maven|gradle|cmake|docker|rubocop|lint(?:er)?|build|coverage";

/** Words that ask for a kind of file other than source, in lower case. The first row that matches decides. */
const ROLE_WORDS: readonly (readonly [FileRole, RegExp])[] = [
  [
    "config",
    matchAny([
      /^ci\b|\b(?:in|on|the|our|to) ci\b/,
      /\bci (?:job|step|config\w*|matrix|pipeline|build)\b/,
      /\b(?:github|release|publish|ci) (?:actions?|workflows?)\b/,
      /\b(?:workflow|pipeline) that\b/,
    ]),
  ],
  [
    "docs",
    matchAny([
      /^docs?\b/,
      /^document (?:how|the|that|wh\w+)\b/,
      /\b(?:docs|documentation|documented|readme|changelog|tutorial|guide|guidelines)\b/,
    ]),
  ],
  [
    "test",
    matchAny([
      /^tests?(?::|\(| that\b)/,
      /\btests? (?:for|of|that|covers?)\b(?! (?:client|runner))/,
      /\b(?:unit|integration|e2e|flaky|regression|add|write|which) (?:\S+ )?tests?\b(?! (?:client|runner))/,
      /\b(?:tests|tested)\??$/,
    ]),
  ],
  [
    "config",
    new RegExp(
      String.raw`\b(?:(?:${TOOLS}) (?:\S+ ){0,2}(?:config\w*|settings|rules|environments?)|dockerfile|makefile|pre-commit|(?:bump|upgrade|pin|add|remove) (?:\S+ ){0,2}dependenc(?:y|ies))\b`,
    ),
  ],
  ["example", /^(?:examples?|bench(?:es|marks?)?):|\b(?:an|the|add) (?:example|demo|benchmark)\b/],
];

/** `/docs/search` and `--skip-tests` ask for no kind of file. */
const ROUTE_OR_FLAG = /(?<![^\s"'`])(?:\/[\w/:-]{1,200}|--[\w-]{1,60})(?![^\s"'`])/g;

export function wantedRole(title: string): FileRole | undefined {
  const words = title.replace(ROUTE_OR_FLAG, "_").toLowerCase();
  return ROLE_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}
