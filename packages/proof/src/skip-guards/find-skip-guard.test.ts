import { expect, it } from "vitest";
import { findSkipGuard } from "./find-skip-guard.js";

/** The first file is the test, and the others are its helpers. */
async function findIn(files) {
  const [test, ...helpers] = Object.keys(files);
  const guard = await findSkipGuard(test, {
    readText: async (path) => files[path],
    listHelpers: () => helpers,
  });
  return guard && `${guard.path}:${guard.line} ${guard.text}`;
}

const goTest = (name, body) => `func Test${name}(t *testing.T) {\n${body}\n\tcheck(t)\n}\n`;
const GO_GUARD = '\tif dsn == "" {\n\t\tt.Skip("no database")\n\t}';
const pythonClass = (head) => `${head}\n    def test_adds(self):\n        add()\n`;

const GUARDED = [
  [{ "a_test.go": goTest("A", GO_GUARD) + goTest("B", GO_GUARD) }, 'a_test.go:2 if dsn == "" {'],
  [
    { "a_test.go": `${goTest("A", "\tneedDB(t)")}func needDB(t *testing.T) {\n${GO_GUARD}\n}\n` },
    'a_test.go:6 if dsn == "" {',
  ],
  [{ "a_test.go": `//go:build windows\n\n${goTest("A", "")}` }, "a_test.go:1 //go:build windows"],
  [
    { "test_a.py": pythonClass('@skipUnless(\n    HAS_DB, "no"\n)\nclass A(TestCase):') },
    'test_a.py:1 @skipUnless(HAS_DB, "no"',
  ],
  [
    {
      "test_a.py": pythonClass("class A(DbCase):"),
      "base.py": "@unittest.skipIf(lite, '')\nclass DbCase(TestCase):\n    pass\n",
    },
    "base.py:1 @unittest.skipIf(lite, '')",
  ],
  [
    {
      "test_a.py": pythonClass(
        "class A(TestCase):\n    def setUp(self):\n        if not URL:\n            self.skipTest('')",
      ),
    },
    "test_a.py:3 if not URL:",
  ],
  [
    { "test_a.py": "pytestmark = [\n    pytest.mark.skipif(OLD),\n]\ndef test_a():\n    pass\n" },
    "test_a.py:2 pytest.mark.skipif(OLD),",
  ],
  [
    { "test_a.py": "slow = pytest.mark.skipif(FAST)\n@slow\ndef test_a():\n    pass\n" },
    "test_a.py:1 slow = pytest.mark.skipif(FAST)",
  ],
  [{ "test_a.py": 'np = pytest.importorskip("numpy")\n' }, 'test_a.py:1 np = pytest.importorskip("numpy")'],
  [
    { "a.test.ts": 'describe.skipIf(!url)("db", () => {\n  it("reads", () => {});\n});\n' },
    'a.test.ts:1 describe.skipIf(!url)("db", () => {',
  ],
  [
    {
      "a.test.js":
        'const live = url ? describe : describe.skip;\nlive("db", () => {\n  it("reads", read);\n});\n',
    },
    "a.test.js:1 const live = url ? describe : describe.skip;",
  ],
  [
    { "ATest.java": "@EnabledOnOs(MAC)\nclass ATest {\n  @Test void adds() {\n  }\n}\n" },
    "ATest.java:1 @EnabledOnOs(MAC)",
  ],
  [
    {
      "ATest.java":
        "class ATest {\n  @BeforeEach\n  void open() {\n    assumeTrue(up);\n  }\n  @Test\n  void adds() {}\n}\n",
    },
    "ATest.java:4 assumeTrue(up);",
  ],
  [{ "a.rs": "#[test]\n#[ignore]\nfn adds() {}\n" }, "a.rs:2 #[ignore]"],
  [{ "a.rs": "#![cfg(windows)]\n#[test]\nfn adds() {}\n" }, "a.rs:1 #![cfg(windows)]"],
  [
    { "a_test.rb": 'class ATest\n  def test_adds\n    skip "later"\n  end\nend\n' },
    'a_test.rb:3 skip "later"',
  ],
  [
    {
      "ATest.php":
        "class ATest\n{\n    function testAdds()\n    {\n        $this->markTestSkipped();\n    }\n}\n",
    },
    "ATest.php:5 $this->markTestSkipped();",
  ],
];

it.each(GUARDED)("finds the guard of %j", async (files, expected) => {
  expect(await findIn(files)).toBe(expected);
  const withCrlf = Object.entries(files).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]);
  expect(await findIn(Object.fromEntries(withCrlf))).toBe(expected);
});

it.each([
  { "a_test.go": goTest("A", GO_GUARD) + goTest("B", "") },
  { "a_test.go": goTest("A", "\tif testing.Short() {\n\t\tt.Skip()\n\t}") },
  { "a_test.go": `//go:build !windows\n\n${goTest("A", "\t// t.Skip()")}` },
  { "test_a.py": pythonClass("@skipIf(OLD)\nclass A(TestCase):") + pythonClass("class B(TestCase):") },
  { "test_a.py": 'def test_a():\n    pytest.importorskip("x")\ndef test_b():\n    pass\n' },
  { "test_a.py": pythonClass("class A(Case):"), "base.py": "@skip('')\nclass DbCase(TestCase):\n    pass\n" },
  { "a.test.ts": 'it.skip("a", a);\nit("skips blanks", () => {\n  reader.skip(2);\n});\n' },
  { "a.rs": "#[test]\n#[cfg_attr(miri, ignore)]\nfn adds() {}\n" },
  { "test_a.py": 'def test_a():\n    run("""\\\npytest.skip()\n""")\n' },
  { "test_a.py": '"""Of pytest.skip()."""\ndef test_a():\n    pass\n' },
  { "test_a.py": '@parametrize("n", [1, param(4, marks=pytest.mark.skip)])\ndef test_a(n):\n    pass\n' },
  { "a.test.js": 'test("flags it.skip calls", () => {\n  lint(`\nit.skip()\n`);\n});\n' },
  {
    "test_a.py": 'def test_a():\n    run("""\n    """.strip())\n    pytest.skip()\ndef test_b():\n    pass\n',
  },
  { "a_spec.lua": "skip()" },
])("finds none where some tests always run, in %j", async (files) => {
  expect(await findIn(files)).toBeUndefined();
});
