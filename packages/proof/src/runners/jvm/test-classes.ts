export const JVM_FILES = /\.(?:java|kt|groovy|scala)$/;
export const JVM_TEST_NAMES = /\/(?:Test\w*|\w+(?:Tests?|TestCase|IT|Spec|Suite))\.(?:java|kt|groovy|scala)$/;

/** A class with no test of its own and none to inherit is a helper, whatever its name. */
export function mayHoldTests(text: string): boolean {
  return (
    text === "" ||
    /@[\w.]{0,80}(?:Test|Suite|RunWith|Property|Theory)|\bextends \w|\bclass \w+ ?: ?\w/.test(text)
  );
}
