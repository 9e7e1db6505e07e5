// `BloodTest.php`, `load_test.py` and `parse-spec.ts` are named as tests are. Outside a folder of tests, the text decides.

import { matchAny } from "@gromit/text/internal";

interface Signs {
  /** The names that a product's file may have too. */
  readonly name: RegExp;
  /** A file that is still empty, or only a stub, stays a test. */
  readonly ofCode: RegExp;
  readonly ofTests: RegExp;
}

const CLASS = /\b(?:class|interface|struct|enum|record|object) \w/;

const SIGNS: readonly Signs[] = [
  {
    name: /[_-](?:test|spec)s?\.[cm]?[jt]sx?$/,
    ofCode: /^export |\bexports\b/m,
    ofTests: /(?<![.\w])(?:describe|it|test|suite|expect|assert)[.(]|Deno\.test|["'](?:ava|tape?)["']/,
  },
  {
    name: /(?:(?:^|\/)test_[^/]*|[_-](?:test|spec)s?)\.py$/,
    ofCode: /^(?:async def|def|class) /m,
    ofTests: /\bdef test|\bclass Test|TestCase|Tests?(?:Base|Mixin)\b|\b(?:pytest|unittest|doctest)\b/,
  },
  {
    name: /\.rb$/,
    ofCode: /^(?:class|module) /m,
    ofTests: /\b(?:describe|RSpec|Minitest|assert\w*|def test_\w*|test_helper)\b|< [\w:]*Test/,
  },
  {
    name: /\.(?:java|kt|scala|groovy)$/,
    ofCode: CLASS,
    ofTests: /@\w*Test\b|junit|testng|kotest|kotlin\.test|(?:extends|:) \w*(?:Test|Spec)/,
  },
  {
    name: /\.cs$/,
    ofCode: CLASS,
    ofTests: matchAny([/\[\w*(?:Fact|Theory|Test)/, /Xunit|NUnit|UnitTesting|\bAssert\.|: \w*Test/]),
  },
  { name: /\.php$/, ofCode: CLASS, ofTests: /PHPUnit|extends [\w\\]*Test|function test|^(?:it|test)\(/m },
  { name: /\.swift$/, ofCode: CLASS, ofTests: /XCTest|import (?:Testing|Quick)|@testable/ },
  { name: /_(?:test|spec)s?\.rs$/, ofCode: /^pub[ (]/m, ofTests: /test[\])(]|\bassert/ },
];

/** Whether a file that is named as a test defines something, and has no sign of a test. */
export function isCodeWithoutTests(path: string, text: string): boolean {
  const signs = SIGNS.find(({ name }) => name.test(path));
  if (!signs) return false;
  return signs.ofCode.test(text) && !signs.ofTests.test(text);
}
