export const JVM_FILES = /\.(?:java|kt|groovy|scala)$/;
export const JVM_TEST_NAMES = /\/(?:Test\w*|\w+(?:Tests?|TestCase|IT|Spec|Suite))\.(?:java|kt|groovy|scala)$/;

const SHOWS_TESTS = /@[\w.]{0,80}(?:Test|Suite|RunWith|Property|Theory)|\bextends \w|\bclass \w+ ?: ?\w/;

/** A class that shows no test, its own or inherited, is a helper unless it is named as a test and lends nothing. */
export function mayHoldTests(text: string): boolean {
  return (
    text === "" || SHOWS_TESTS.test(text) || (/\bclass \w+Tests?\b/.test(text) && !/\bstatic\b/.test(text))
  );
}
