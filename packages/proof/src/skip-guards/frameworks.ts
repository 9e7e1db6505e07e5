import { matchAny } from "@gromit/text/internal";

/** How the tests of one language skip themselves. Each pattern is for a line without its indentation. */
export interface Skipping {
  readonly files: RegExp;
  /** Is somewhere in every file that skips anything, which spares the others a reading. */
  readonly hint: RegExp;
  /** Opens a test, or decorates one. */
  readonly test: RegExp;
  /** Skips the tests that it decorates or opens, or the one that runs it. */
  readonly skip: RegExp;
  /** Opens what runs before each of the tests beside it. */
  readonly setUp?: RegExp;
  /** Outside any function, this skips all of the file. */
  readonly skipOfFile?: RegExp;
  /** Gives the name of a helper, a base class or an alias, whose users skip when it does. */
  readonly definition?: RegExp;
  /** A string that may span lines. */
  readonly longString?: RegExp;
  /** No printed command meets this condition. */
  readonly neverMet?: RegExp;
}

const IN_BACKTICKS = /`[^`]*`?/g;
const IN_TRIPLE_QUOTES = /("""|''')[\s\S]*?(?:\1|$)/g;

export const SKIPPING: readonly Skipping[] = [
  {
    files: /\.go$/,
    hint: /\.Skip|go:build/,
    test: /^func Test(?!Main\()/,
    skip: /\b(?:t|tb|T\(\))\.Skip(?:f|Now)?\(/,
    skipOfFile: /^\/\/go:build \(?(?:windows|darwin|linux|js|wasip1|plan9|solaris|[a-z]{3,4}bsd)\b/,
    definition: /^func (\w+)/,
    longString: IN_BACKTICKS,
    neverMet: /\btesting\.Short\(\) \{/,
  },
  {
    files: /\.py$/,
    hint: /[sS]kip/,
    test: /^(?:async )?def test/,
    skip: matchAny([
      /^@(?:unittest\.)?skip\w*\b/,
      /^(?:@|\w{1,80} = \[?)?(?:pytest\.)?mark\.skip(?:if)?\b/,
      /\b(?:skipTest|pytest\.skip|importorskip)\(|^raise (?:unittest\.)?SkipTest\b/,
    ]),
    setUp: /^(?:async )?def (?:setUp|setup|asyncSetUp)|^pytestmark\b|\bautouse=True/,
    skipOfFile: /\bimportorskip\(|\bpytest\.skip\(|^raise (?:unittest\.)?SkipTest\b/,
    definition: /^(?:class|def) (\w+)|^(\w+) = /,
    longString: IN_TRIPLE_QUOTES,
  },
  {
    files: /\.[cm]?[jt]sx?$/,
    hint: /\.(?:skip|runIf|fixme)|\bx(?:it|test|describe)\(/,
    test: /^(?:x?it|x?test)(?:\.(?!describe|before|after|use|step)\w+)?[.(]/,
    skip: /\b(?:it|test|describe|suite)\.(?:skip|skipIf|runIf|fixme)\b|^x(?:it|test|describe)\(|\b(?:this|t)\.skip\(/,
    setUp: /^(?:test\.)?before(?:Each|All)?\(/,
    definition: /^(?:export )?const (\w+) = /,
    longString: IN_BACKTICKS,
  },
  {
    files: /\.(?:java|kt)$/,
    hint: /@(?:Disabled|Enabled|Ignore)|assume/,
    test: /^@\w{0,30}Test\b/,
    skip: /^@(?:Disabled\w*|Enabled\w+|Ignore)\b|\bassume(?:True|False|That|NotNull)\(/,
    setUp: /^@Before/,
    longString: IN_TRIPLE_QUOTES,
    definition: /\bclass (\w+)/,
  },
  {
    files: /\.rs$/,
    hint: /#\[ignore|#!\[cfg/,
    test: /^#\[(?:\w+::)?test\b/,
    skip: /^#\[ignore\b/,
    skipOfFile: /^#!\[cfg\((?:all\()?(?:windows|target_os|target_arch|target_family)\b/,
  },
  {
    files: /\.rb$/,
    hint: /skip|\bx(?:it|describe|context)\b/,
    test: /^(?:def test_|(?:x?it|test|specify|scenario) )/,
    skip: /^(?:skip|xit|xdescribe|xcontext)(?:[ (]|$)/,
    setUp: /^(?:def )?(?:setup|before)\b/,
  },
  {
    files: /\.php$/,
    hint: /Skipped|#\[Requires/,
    test: /\bfunction test|^(?:it|test)\(/,
    skip: /\bmarkTestSkipped\(|^#\[Requires/,
    setUp: /\bfunction setUp/,
    definition: /\bclass (\w+)/,
  },
];
