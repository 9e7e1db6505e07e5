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
])("judges %s", (text, expected) => {
  expect(usuallyLetsRun({ path: "a", line: 1, text })).toBe(expected);
});
