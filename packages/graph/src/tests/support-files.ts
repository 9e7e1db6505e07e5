// The tests that a snapshot, a fixture's data or a `conftest.py` is there for.

import { posix } from "node:path";
import type { ListedFile } from "@gromit/fact/contract";
import { getFileName, getFolder, isWithin } from "@gromit/text/internal";
import type { CoveringTest, TestEvidence } from "../contract.js";
import { isTest } from "./is-test.js";

/** For each way of keeping snapshots, the test's path as a replacement. */
const SNAPSHOT_FORMS: readonly (readonly [form: RegExp, tests: readonly string[]])[] = [
  // Jest, Vitest and Bun, then Node's own runner and Playwright.
  [/(^|\/)__snapshots__\/([^/]+)\.snap$/, ["$1$2"]],
  [/\.snap(?:shot)?$/, [""]],
  [/-snapshots\/[^/]+$/, [""]],
  [/(^|\/)__(?:screenshots|snapshots)__\/([^/]+)\/[^/]+$/, ["$1$2", "$1$2.py"]],
  // AVA, syrupy, snapshottest and pytest-recording.
  [/(^|\/)snapshots\/([^/]+)\.(?:snap|md)$/, ["$1$2"]],
  [/(^|\/)__snapshots__\/([^/]+)\.ambr$/, ["$1$2.py"]],
  [/(^|\/)snapshots\/snap_(\w+\.py)$/, ["$1$2"]],
  [/(^|\/)(?:cassettes|snapshots)\/(test_\w+)\/[^/]+$/, ["$1$2.py"]],
  // insta names a snapshot after its module, and Verify and ApprovalTests after its class.
  [/(^|\/)snapshots\/([a-z\d]+(?:_[a-z\d]+)*)__[^/]+$/, ["$1$2.rs"]],
  [/(^|\/)(\w+)\.[^/]+\.(?:verified|approved)\.\w+$/, ["$1$2.cs", "$1$2.java", "$1$2.kt"]],
];
const INLINE_SNAPSHOT = /^(\w+)__tests?__/;
const DATA_FOLDER = /(?:^|\/)(?:(?:__)?fixtures?(?:__)?|test_?data|data|resources|golden)\//i;
/** A name that more tests have is an ordinary word. */
const MAX_NAMING_TESTS = 8;

export function listTestsOfSupportFile(
  { path }: ListedFile,
  evidence: TestEvidence,
  findHolders: (word: string) => ReadonlySet<string>,
): CoveringTest[] {
  const keepTests = (paths: Iterable<string>) =>
    [...paths].filter((each) => {
      const file = evidence.file(each);
      return file !== undefined && isTest(file, evidence);
    });
  const tie = (tests: readonly string[], reason: string, strength: number) =>
    tests.map((test) => ({ path: test, reason, strength }));

  const owners = SNAPSHOT_FORMS.flatMap(([form, tests]) =>
    form.test(path) ? tests.map((test) => path.replace(form, test)) : [],
  );
  const found = [...keepTests(owners), ...listInlineOwners(path).filter((owner) => evidence.file(owner))];
  if (found.length > 0) return tie(found, "is checked against it", 1);

  const name = getFileName(path);
  if (name === "conftest.py") {
    const below = keepTests([...findHolders("test")].filter((test) => isWithin(test, getFolder(path))));
    return tie(
      below.filter((test) => test.endsWith(".py")),
      "gets its fixtures",
      0.3,
    );
  }

  const dataFolder = DATA_FOLDER.exec(path);
  if (!dataFolder) return [];
  const home = path.slice(0, dataFolder.index) || ".";
  const naming = keepTests([...findHolders(name)].filter((test) => isWithin(test, home)));
  if (naming.length > 0 && naming.length <= MAX_NAMING_TESTS) return tie(naming, "names it", 0.6);
  // Go's tests mostly read all of their package's `testdata`.
  return tie(keepTests(evidence.subjects[`Go in ${home}`] ?? []), "is in its package", 0.5);
}

/** `src/snapshots/shop__cart__tests__total.snap` is for the tests inside `src/cart.rs`. */
function listInlineOwners(path: string): string[] {
  const module = path.endsWith(".snap") ? INLINE_SNAPSHOT.exec(getFileName(path))?.[1] : undefined;
  if (module === undefined) return [];
  const names = module.split("__");
  const folder = getFolder(getFolder(path));
  const own = names.length === 1 ? ["lib", "main"] : names.slice(-1);
  return [...own, ...(getFileName(folder) === names.at(-1) ? ["mod"] : [])].map((stem) =>
    posix.join(folder, `${stem}.rs`),
  );
}
