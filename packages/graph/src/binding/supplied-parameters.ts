// The parameters of Python's tests that may get something other than the fixture function with their name.
import { matchAny, memoize } from "@gromit/text/internal";
import type { BindableCode } from "./code.js";

/** Each holds the names that it supplies. */
const SUPPLIER = matchAny(
  [
    /\bparametrize\(\s{0,200}(?:argnames=)?(?:[[(][^\])]{0,500}|"[^"]{0,500}|'[^']{0,500})/,
    /\bfixture\([^)]{0,500}\bname=["']\w{1,200}/,
  ],
  "g",
);
/** Hypothesis may fill any parameter, by its position. */
const SUPPLIES_ANY = /@(?:hypothesis\.)?given\(/;

const checksByCode = new WeakMap<BindableCode, (path: string) => Promise<(name: string) => boolean>>();

export async function isSuppliedOtherwise(
  code: BindableCode,
  name: string,
  paths: readonly string[],
): Promise<boolean> {
  const openCheck =
    checksByCode.get(code) ?? memoize(async (path: string) => createCheck((await code.readText(path)) ?? ""));
  checksByCode.set(code, openCheck);
  for (const path of paths) if ((await openCheck(path))(name)) return true;
  return false;
}

function createCheck(text: string): (name: string) => boolean {
  if (SUPPLIES_ANY.test(text)) return () => true;
  const names = new Set(text.match(SUPPLIER)?.flatMap((supplier) => supplier.match(/\w+/g) ?? []));
  return (name) => names.has(name);
}
