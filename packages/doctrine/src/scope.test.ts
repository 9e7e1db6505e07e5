import { expect, it } from "vitest";
import { ruleApplies } from "./scope.js";

it.each([
  [[], "any/file.ts", true],
  [["*"], "any/file.ts", true],
  [["*.sql"], "db/up/1.sql", true],
  [["*.sql"], "db/up/1.ts", false],
  [["src/api"], "src/api/v1/a.ts", true],
  [["./src/api/"], "src/api/a.ts", true],
  [["src\\api\\**"], "src/api/a.ts", true],
  [["src/api"], "src/api-docs/a.ts", false],
  [["src/api/**"], "lib/src/api/a.ts", false],
  [[" SRC/Api "], "src/api/a.ts", true],
  [["src/*"], "src/a.ts", true],
  [["src/*"], "src/deep/a.ts", false],
  [["packages/*/src"], "packages/a/src/b/c.ts", true],
  [["migrations"], "app/migrations/1.py", true],
  [["**/*.{yml,yaml}"], ".github/ci.yml", true],
  [["app/(shop)/[id]/**"], "app/(shop)/[id]/page.tsx", true],
  [["app/(shop)/*.ts"], "app/(shop)/cart.ts", true],
  [["app/(shop)/*.ts"], "app/shop/cart.ts", false],
  [["*.Tests"], "src/Shop.Tests/CartTests.cs", true],
  [["ios/*.xcodeproj"], "ios/Shop.xcodeproj/project.pbxproj", true],
  [["src", "!*.egg-info"], "src/shop.egg-info/PKG-INFO", false],
  [["src", "!*.test.ts"], "src/a.test.ts", false],
  [["!vendor"], "src/a.ts", true],
])("scope %j on %s: %s", (scope, path, applies) => {
  expect(ruleApplies({ scope }, path)).toBe(applies);
});
