import { expect, it } from "vitest";
import { usuallyLetsRun } from "./usually-met.js";

it.each([
  ['pytest.importorskip("yaml")', true],
  ['@skipUnless(has_fonts, "no fonts library installed.")', true],
  ['@pytest.mark.skipif(WIN, reason="It forks.")', true],
  ['@pytest.mark.skipif(sys.platform == "win32", reason="It forks.")', true],
  ['describe.skipIf(process.platform === "win32")("links", () => {', true],
  ['if runtime.GOOS == "windows" {', true],
  ['if runtime.GOOS != "windows" {', false],
  ['@pytest.mark.skipif(not WIN, reason="It reads the registry.")', false],
  ['@skipUnless(sys.platform == "win32", "It reads the registry.")', false],
  ['@skipUnless(connection.vendor == "postgresql", "Arrays")', false],
  ['if os.Getenv("SHOP_DSN") == "" {', false],
  ["@Disabled", false],
  ['@pytest.mark.skipif(yaml is None, reason="needs PyYAML")', true],
  ['@pytest.mark.skipif(sys.platform.startswith("win"), reason="It forks.")', true],
  ['@pytest.mark.skipif(DSN is None, reason="needs a database")', false],
  ['@pytest.mark.skipif(not shutil.which("psql"), reason="It is not installed")', false],
  ['@pytest.mark.skip(reason="broken since the library changed")', false],
  ['describe.skipIf(!process.env.DATABASE_URL)("library", () => {', false],
])("judges %s", (text, expected) => {
  expect(usuallyLetsRun({ path: "a", line: 1, text })).toBe(expected);
});

it("takes a Go flag for set only if the command sets it", () => {
  const guard = { path: "a_test.go", line: 1, text: 'if *db == "" {' };
  expect(usuallyLetsRun(guard, "go test ./fare -db=mem")).toBe(true);
  expect(usuallyLetsRun(guard, "go test ./fare -dbg")).toBe(false);
});
