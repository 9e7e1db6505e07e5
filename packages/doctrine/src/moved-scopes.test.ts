import { expect, it } from "vitest";
import { findMovedScopes } from "./moved-scopes.js";

const inFolder = (folder) => [`${folder}/card.ts`, `${folder}/index.ts`];
const FIRST = [...inFolder("src/billing"), "src/index.ts"];

async function fixFor(scope, files, ...changes) {
  const rule = { id: "r-1", summary: "Rule", scope, source: "declared", created_at: "" };
  const [gap] = await findMovedScopes([rule], { files }, async () => [...changes, FIRST]);
  return gap?.fix.replace("gromit doctrine edit r-1 ", "");
}

it.each([
  [["src/billing"], "src/payments", "--scope src/payments"],
  [["src/billing/*.ts"], "lib/billing", "--scope 'lib/billing/*.ts'"],
  [["./src/billing/"], "apps/shop/src/billing", "--scope apps/shop/src/billing"],
  [["**/billing/**"], "src/payments", "--scope '**/payments/**'"],
  [["billing", "src/index.ts"], "src/payments", "--scope payments --scope src/index.ts"],
  [["src/billing", "!src/billing/index.ts"], "src/pay", "--scope src/pay --scope '!src/pay/index.ts'"],
])("follows %j to %s", async (scope, folder, fix) => {
  const move = [...inFolder("src/billing"), ...inFolder(folder)];
  expect(await fixFor(scope, [...inFolder(folder), "src/index.ts"], move)).toBe(fix);
});

it("follows a folder through two moves, and a file that was renamed", async () => {
  const moves = [
    [...inFolder("src/pay"), ...inFolder("lib/pay")],
    [...inFolder("src/billing"), ...inFolder("src/pay")],
  ];
  expect(await fixFor(["src/billing"], inFolder("lib/pay"), ...moves)).toBe("--scope lib/pay");
  expect(await fixFor(["src/index.ts"], ["src/main.ts"], ["src/index.ts", "src/main.ts"])).toBe(
    "--scope src/main.ts",
  );
});

it("sees no move in a deletion beside an edit, or in a scope that never had files", async () => {
  expect(await fixFor(["src/billing"], ["src/index.ts"], FIRST)).toBeUndefined();
  expect(await fixFor(["src/shipping"], FIRST)).toBeUndefined();
});

it("follows a folder whose files nearly all have one name", async () => {
  const translations = (folder) =>
    Array.from({ length: 90 }, (_, at) => `${folder}/locale/${at}/messages.po`);
  const [before, after] = [translations("src/billing"), translations("src/pay")];
  expect(await fixFor(["src/billing"], after, [...before, ...after])).toBe("--scope src/pay");
});
