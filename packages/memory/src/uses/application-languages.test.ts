import { expect, it } from "vitest";
import { expectMarkedUses, openRepo } from "./testing.js";

it("binds Swift's modules, extensions, labels and patterns", () =>
  expectMarkedUses({
    "Package.swift": `let package = Package(targets: [
  .target(name: "Shop"), .target(name: "Other"), .executableTarget(name: "App", path: "app")])`,
    "Sources/Shop/Cart.swift": `public struct Cart {
  var limit = 3
  func add(item: Int, note: String = "") {}
  func add(all items: [Int]) {}
  func total() -> Int {
    guard let limit = Optional(limit) else { return 0 } @resolved(Cart.limit)
    return limit
  }
}
public func round(_ a: Int) -> Int { a }`,
    "Sources/Shop/Tax.swift": `extension Cart {
  struct Line { func price() {} }
  func add(line: Line) {
    line.price() @resolved(price)
    add(item: total()) @resolved(Sources/Shop/Cart.swift:3) @resolved(Sources/Shop/Cart.swift:total)
    switch 1 {
    case let .some(limit): print(limit)
    default: print("\\(limit)") @resolved(Cart.limit)
    }
    [1].map { limit in limit }
  }
}
extension String {
  func slug() {}
  func url() { slug() } @resolved(slug)
}`,
    "Sources/Other/Cart.swift": "struct Cart { func total() {} }\nfunc half() { round(1) } @possible(round)",
    "app/main.swift": `import Shop
func run(carts: [Cart], name: String) {
  for cart in carts where cart.limit > 0 { @resolved(Cart.limit)
    cart.add(all: []) @resolved(Sources/Shop/Cart.swift:4)
    cart
      .add(line: .init()) @resolved(Sources/Shop/Tax.swift:3)
  }
  if let cart = make() { cart.total() } @possible(Sources/Shop/Cart.swift:total)
  round(Cart().total()) @resolved(round) @resolved(Sources/Shop/Cart.swift:total)
  name.slug() @resolved(slug)
  print("slug") @mention(slug)
}`,
  }));

it("binds Dart's libraries, parts, prefixes, cascades and patterns", () =>
  expectMarkedUses({
    "pubspec.yaml": "name: shop",
    "lib/shop.dart": "export 'src/cart.dart';\nexport 'src/money.dart' show round; @resolved(round)",
    "lib/src/money.dart": "int round(int a) => a;\nint floor(int a) => a;",
    "lib/src/cart.dart": `import 'money.dart';
part 'line.dart';
mixin Taxed { int get tax => 1; }
class Cart with Taxed {
  final int limit;
  Cart({required this.limit}); @resolved(limit)
  Cart.empty(int limit) : limit = 0; @resolved(limit)
  void add(Line line) {
    line.price(); @resolved(price)
    print('$tax'); @resolved(tax)
    [1].map((limit) => limit);
    if (line case Line(:final limit)) print(limit); @possible(limit)
    for (final tax in [1]) { print(tax); }
  }
}`,
    "lib/src/line.dart": "part of 'cart.dart';\nclass Line { int price() => floor(1); } @resolved(floor)",
    "bin/main.dart": `import 'package:shop/shop.dart' as shop;
Future<shop.Cart> load() async => shop.Cart(limit: 1); @resolved(limit)
void main(dynamic thing, List<int> numbers) async {
  final cart = await load();
  cart.add(shop.Line()); @resolved(add)
  shop.Cart.empty(1) @resolved(empty)
    ..add(thing); @resolved(add)
  thing.add(1); @possible(add)
  numbers.add(shop.round(1)); @resolved(round)
}`,
  }));

it("binds Scala's packages, companions and imports, and its calls of Java", () =>
  expectMarkedUses({
    "shop/Cart.scala": `package shop
trait Taxed { def tax: Int = 1 }
case class Cart(limit: Int) extends Taxed {
  def add(a: Int): Cart = this
  def add(a: Int, b: Int): Cart = add(a) @resolved(shop/Cart.scala:4)
  def check = limit match { case limit => 1 } @resolved(limit)
  def other(xs: List[Int]) = xs.map(limit => limit)
}
object Cart { def empty: Cart = Cart(0) }
object Maker { def apply(): Cart = Cart(1); def tax = 2 }`,
    "shop/package.scala": "package object shop { def round(a: Int) = a }",
    "shop/Ledger.java": "package shop;\npublic class Ledger { public void post() {} }",
    "app/Main.scala": `package app
import shop.{Cart => Basket, _}
object Main:
  def run(ledger: Ledger, thing: lib.Thing) =
    val cart = Basket.empty @resolved(empty)
    cart.add(1, 2).tax @resolved(shop/Cart.scala:5) @resolved(Taxed.tax)
    cart add round(1) @resolved(shop/Cart.scala:4) @resolved(round)
    Maker().tax @resolved(Taxed.tax)
    ledger.post() @resolved(post)
    thing.post()
    thing.next().post() @possible(post)`,
  }));

it("binds Elixir's aliases, imports, arities, pipes and captures", () =>
  expectMarkedUses({
    "lib/cart.ex": `defmodule Shop.Cart do
  @limit 3
  @type total :: integer
  @spec add(total) :: total @resolved(lib/cart.ex:5) @resolved(lib/cart.ex:3)
  def add([]), do: @limit @resolved(limit)
  def add(limit), do: add(limit, 1) @resolved(lib/cart.ex:7)
  def add(a, b, c \\\\ 0), do: a
  def total(add), do: add
  defmodule Line do
    def price, do: 1
  end
  def first, do: Line.price() @resolved(price) @resolved(Line)
end`,
    "lib/web.ex": `defmodule Web do
  def view do
    quote do
      alias Shop.Cart
      unquote(helpers()) @resolved(helpers)
    end
  end
  defp helpers, do: quote(do: import(Shop.Cart.Line)) @resolved(Line)
end`,
    "lib/view.ex": `defmodule Web.View do
  use Web, :view @possible(view)
  def show(a), do: Cart.total(a) + price() @resolved(lib/cart.ex:8) @resolved(price)
end`,
    "lib/page.ex": `defmodule Web.Page do
  alias Shop.Cart.Line, as: Row @resolved(Line)
  alias Shop.{Cart, Other}
  import Shop.Cart, only: [total: 1] @resolved(lib/cart.ex:8)
  def show(cart, module) do
    cart |> Cart.add(1) @resolved(lib/cart.ex:7)
    Enum.map(cart, &Cart.add/1) @resolved(lib/cart.ex:5)
    total(cart.total) @resolved(lib/cart.ex:8)
    Row.price() @resolved(price) @resolved(Line)
    Other.price()
    cart.price
    module.price() @possible(price)
    apply(Cart.Line, :price, []) @possible(price) @resolved(Line)
    %{price: 1} @mention(price)
  end
end`,
  }));

it("binds Lua's modules, tables and metatables, shell's sourced files, and Terraform's modules", () =>
  expectMarkedUses({
    "lua/shop/cart.lua": `local Cart = {}
Cart.__index = Cart
function Cart.new() return setmetatable({}, Cart) end
function Cart:total() return 1 end
function Cart:twice() return self:total() end @resolved(Cart.total)
return Cart`,
    "lua/shop/money.lua": "local function round(a) return a end\nreturn { round = round } @resolved(round)",
    "lua/shop/init.lua": `local Cart = require("shop.cart")
local nearest = require("shop.money").round @resolved(round)
local json = require("json")
local function show(thing, round)
  Cart.new():total() @resolved(Cart.total)
  thing:total() @possible(Cart.total)
  json.total(round(1))
  local sum = Cart.total @resolved(Cart.total)
  sum(thing) @resolved(Cart.total)
  return nearest(1) @resolved(round)
end`,

    "ops/lib.sh": "LOG_LEVEL=1\nlog::info() { echo log::info; } @mention(log::info)",
    "ops/run.sh": `HERE="$(dirname "$0")"
. "$HERE/lib.sh"
log::info "$LOG_LEVEL" @resolved(log::info) @resolved(LOG_LEVEL)
quiet() { local LOG_LEVEL=0; echo "$LOG_LEVEL"; }
trap quiet EXIT @possible(quiet)`,
    "ops/alone.sh": "log::info a @possible(log::info)",

    "net/variables.tf":
      'variable "cidr" {}\noutput "subnet" { value = var.cidr } @resolved(net/variables.tf:cidr)',
    "main.tf": `module "net" {
  source = "./net"
  cidr   = local.cidr @resolved(net/variables.tf:cidr) @resolved(local.cidr)
}
locals { cidr = "a" }
resource "aws_vpc" "main" {}
resource "aws_eip" "main" {}`,
    "outputs.tf": `output "ids" {
  value = [
    module.net.subnet, @resolved(subnet)
    aws_vpc.main[0].id, @resolved(aws_vpc.main)
    aws_eip.main.id,
    [for local in [] : local.cidr],
  ]
}`,
  }));

it("binds Objective-C's selectors, properties and protocols", () =>
  expectMarkedUses({
    "Cart.h": `#import <Foundation/Foundation.h>
NS_ASSUME_NONNULL_BEGIN
@protocol Payer
- (void)pay;
@end
@interface Cart : NSObject
@property (nonatomic) int limit;
- (void)add:(int)a; @resolved(Cart.m:3)
- (void)add:(int)a note:(NSString *)note NS_SWIFT_NAME(put(_:note:)); @resolved(Cart.m:4)
@end
NS_ASSUME_NONNULL_END`,
    "Cart.m": `#import "Cart.h"
@implementation Cart
- (void)add:(int)a { [self add:self.limit note:@""]; } @resolved(Cart.m:4) @resolved(limit)
- (void)add:(int)a note:(NSString *)note { close(a); }
- (void)close { [self close]; } @resolved(close)
@end`,
    "main.m": `#import "Cart.h"
void run(id thing, id<Payer> payer, NSSet *set, int limit) {
  [[[Cart alloc] init] add:limit]; @resolved(Cart.m:3)
  [thing add:1]; @possible(Cart.m:3)
  [set add:1];
  [payer pay]; @resolved(pay)
  for (Cart *cart in set) [cart limit]; @resolved(limit)
}`,
  }));

it("reads a script as the language that its first line names", async () => {
  const { memory } = await openRepo({
    "bin/prune":
      "#!/usr/bin/env python3\nfrom keeper.store import snapshots\ndef prune():\n    snapshots()\n",
    "keeper/store.py": "def snapshots(): ...\n",
  });
  const { definitions } = await memory.refs("snapshots");
  expect(definitions[0]?.uses).toMatchObject([
    { path: "bin/prune", line: 2, certainty: "resolved" },
    { path: "bin/prune", line: 4, certainty: "resolved", within: "prune" },
  ]);
});
