import { it } from "vitest";
import { expectMarkedUses } from "./testing.js";

it("follows aliases, re-exports, namespaces and default exports, past locals and namesakes", () =>
  expectMarkedUses({
    "src/price.ts": `export function round(n: number) { return n; }
export default function format() {}`,
    "src/other.ts": "export function round() {}\nround();",
    "src/index.ts": `export * from "./price";
export { round as toCents } from "./price"; @resolved(src/price.ts:round)
export { default as show } from "./price"; @resolved(format)
export * as prices from "./price";`,
    "src/cart.ts": `import { round as r, prices } from "./index.js"; @resolved(src/price.ts:round)
import { toCents, show } from "./index"; @resolved(src/price.ts:round) @resolved(format)
import * as all from "./price";
import print from "./price"; @resolved(format)
import lodash from "lodash";
r(1); @resolved(src/price.ts:round)
toCents(1); @resolved(src/price.ts:round)
all
  .round(1); @resolved(src/price.ts:round)
prices.round(1); @resolved(src/price.ts:round)
show(); @resolved(format)
print(); @resolved(format)
Math.round(1);
lodash.round(1);
function local(r: () => void, { round }: { round(): void }) { r(); round(); }
const { round: later } = await import("./price"); @resolved(src/price.ts:round)
const text = \`round \${1}\`; @mention(src/price.ts:round)
const code = \`\${later(1)}\`; @resolved(src/price.ts:round)`,
    "README.md": "Call round first. @mention(src/price.ts:round)\nNo surrounding rounds.",
  }));

it("knows a receiver by its declared type, its construction, its callback or its narrowing", () =>
  expectMarkedUses({
    "cart.ts": `export interface Priced { total(): number }
export class Cart implements Priced {
  total() { return 1; }
  self() { return this; }
  twice = () => this.total(); @resolved(Cart.total)
}
export class Gift extends Cart {
  wrap() { return super.total(); } @resolved(Cart.total)
}
export class Order { total() { return 2; } }
export async function load(): Promise<Cart | undefined> { return undefined; }
export function each(visit: (cart: Cart) => void) {}`,
    "use.tsx": `import { Cart, Gift, Order, type Priced, each, load } from "./cart";
import { Ledger } from "ledger";
new Gift().self().total(); @resolved(Cart.total)
new Order().total();
new Ledger().total();
(await load())?.total(); @resolved(Cart.total)
each((cart) => cart.total()); @resolved(Cart.total)
class Shop {
  constructor(private carts: Map<string, Cart>, readonly all: Cart[]) {}
  sum(priced: Priced, thing) {
    this.carts.get("a").total(); @resolved(Cart.total)
    this.all.map((one) => one.total()); @resolved(Cart.total)
    for (const one of this.all) one.total(); @resolved(Cart.total)
    priced.total(); @possible(Cart.total)
    thing.total(); @possible(Cart.total)
    if (thing instanceof Cart) return <b>{thing.total()}</b>; @resolved(Cart.total)
  }
}
let shared;
beforeEach(() => { shared = new Cart(); });
it("adds", () => shared.total()); @resolved(Cart.total)`,
  }));

it("reads CommonJS and prototypes", () =>
  expectMarkedUses({
    "lib/tax.js": `function addTax() {}
module.exports = { withTax: addTax }; @resolved(addTax)`,
    "lib/route.js": `module.exports = Route; @resolved(Route)
function Route() {}
Route.prototype.dispatch = function () {}; @resolved(Route)
Route.prototype.run = function () { this.dispatch(); }; @resolved(Route) @resolved(dispatch)`,
    "lib/text.js": "exports.shout = function () {};\nexports.shout(); @resolved(shout)",
    "main.js": `const { withTax } = require("./lib/tax"); @resolved(addTax)
const Way = require("./lib/route"); @resolved(Route)
const text = require("./lib/text");
withTax(); @resolved(addTax)
new Way().dispatch(); @resolved(Route) @resolved(dispatch)
text.shout(); @resolved(shout)`,
  }));

it("reads a component's script, and lists its template as text", () =>
  expectMarkedUses({
    "price.js": "export function formatPrice() {}",
    "Item.vue": `<template>{{ formatPrice(1) }}</template> @mention(formatPrice)
<script setup lang="ts">
import { formatPrice } from "./price"; @resolved(formatPrice)
</script>`,
  }));

it("keeps the definitions after call signatures that have no semicolons", () =>
  expectMarkedUses({
    "types.ts": `export interface Handle {
  <A>(a: A): Box<A>

  // Two of them
  <
    A,
  >(a: A, b: A): Box<A>
  <B extends string>(b: B): Later @resolved(Later)
}
export type Later = string`,
    "index.ts": 'export type * from "./types"',
    "use.ts": 'import type { Later } from "./index" @resolved(Later)',
  }));

it("reads a type of three parts after a cast", () =>
  expectMarkedUses({
    "core.ts": "export interface Shape {}",
    "index.ts": 'export * as core from "./core";',
    "use.ts": `import * as z from "./index";
z.make() satisfies z.core.Shape; @resolved(Shape)
const one = z.make() as z.core.Shape; @resolved(Shape)`,
  }));
