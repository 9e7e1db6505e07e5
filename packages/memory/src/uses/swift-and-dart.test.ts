import { it } from "vitest";
import { expectMarkedUses } from "./testing.js";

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
  func add(line: Line, at place: Int = 0, count: Int = 1) {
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
