import { expect, it } from "vitest";
import { createImportResolver } from "../import-resolver.js";
import { createLanguageTable } from "../language-table.js";
import { createOutliner } from "../outliner.js";

const outliner = createOutliner();
const NOTE = / → (.+)$/gm;

/** Each sample's lines, with the definition that starts on one after `→`. Its number is the length in lines. */
const SAMPLES = {
  "a.swift": String.raw`
@MainActor → class Cart 12
public final class Cart<T>: Base where T: Equatable {
  private(set) var size = 0
  static let limit = 3 → .property limit 1
  var total: Int { size } → .property total 1
  init?(a: Int) {} → .method init 1
  class func make( → .method make 4
    a: String = "}\("{")"
  ) async throws
    -> Cart { /* /* } */ } */ let local = #"}"# }
  enum Kind { case a } → .enum Kind 1
}
#if os(iOS)
extension Shop.Cart: Payer { → impl Cart 3
  func pay() { let pattern = /"{/ } → .method pay 1
}
#endif
protocol Payer { associatedtype Coin } → interface Payer 1, .type Coin 1`,

  "a.dart": String.raw`
library shop;
const limit = {1: '}'}; → constant limit 1
@immutable → class Cart 9
abstract interface class Cart<T> extends Base with Taxed {
  final int size;
  Cart(this.size) : items = {} { print(r'\'); } → .method Cart 1
  factory Cart.empty() = Empty; → .method empty 1
  int get total => 1; → .method total 1
  bool operator ==(Object other) => true; → .method operator== 1
  Future<List<int>> load<U>() async {} → .method load 1
}
enum Kind { a(1), b(2); void pay() {} } → enum Kind 1, .method pay 1
extension Money on int { (int, int) split() => (1, 2); } → impl Money 1, .method split 1
typedef Maker = Cart Function(int size); → type Maker 1`,

  "a.scala": `
package shop
trait Payer: → trait Payer 3
  def pay(a: Int): Int = → .method pay 2
    a + 1

/** A cart. */
object Cart { → class Cart 4
  val limit = 3 → .variable limit 1
  def make() = { val local = 1 } → .method make 1
}`,

  "a.ex": `
defmodule Shop.Cart do → module Cart 10
  @doc "Adds."
  @limit 3 → .constant limit 1
  @type t :: map → .type t 1
  def add([]), do: 0 → .function add 4
  def add(items) when is_list(items) do
    1
  end
  defmacrop add(a, b), do: a → .macro add 1
end`,

  "a.lua": `
local json = require("json")
local Cart = {} → variable Cart 1
vim.opt.wrap = false
function Cart:total() → method total 3
  local inner = 1
end
Cart.make = function() end → function make 1
return { pay = function() end } → function pay 1`,

  "a.h": `
NS_ASSUME_NONNULL_BEGIN
typedef NS_ENUM(NSInteger, Kind) { KindA }; → enum Kind 1
@interface Cart : NSObject → class Cart 6
@property (copy, nullable) NSString *name; → .property name 1
#if TARGET_OS_IOS
- (void)add:(int)a note:(id)b API_AVAILABLE(ios(13.0)); → .method add 1
#endif
@end
@interface Cart (Tax) → impl Cart 2
@end`,

  "matlab.m": "function total(a)\n  if (a) { end\nend",

  "a.bats": `
LIMIT=3 → variable LIMIT 1
log::info() { local LEVEL=1; } → function log::info 1
@test "adds" {
  run true
}
function clean-up { → function clean-up 5
  cat <<END
fake() { :; }
END
}`,

  "a.tf": `
resource "aws_vpc" "main" { → resource aws_vpc main 3
  tags = {}
}
locals {
  name = "a" → local name 1
}
variable "cidr" {} → variable cidr 1`,

  "a.cu": `
__global__ void blur(float* px) {} → function blur 1
void launch(float* px) { → function launch 3
  blur<<<count(1), 2>>>(px);
}`,
  "a.ino": "void loop() {} → function loop 1",
  Rakefile: "def release; end → method release 1",
  "bin/prune": "#!/usr/bin/env -S PYTHONPATH=. python3.12 -u\ndef prune(): ... → function prune 1",
  "bin/serve.cgi": "#! /usr/bin/env npx tsx\ninterface Port {} → interface Port 1",
  "bin/other": "#!/usr/bin/perl\nprune() { :; }",
  NOTICE: "prune() { :; }",
};

it.each(Object.entries(SAMPLES))("outlines %s, however it is saved", async (path, sample) => {
  const expected = sample.split("\n").map((line) => line.split(" → ")[1] ?? "");
  const text = sample.replace(NOTE, "");
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const { definitions } = await outliner.outline(path, saved);
    const actual = expected.map((_, at) =>
      definitions
        .filter(({ start_line }) => start_line === at + 1)
        .map(({ depth, kind, name, end_line }) => `${".".repeat(depth)}${kind} ${name} ${end_line - at}`)
        .join(", "),
    );
    expect(actual).toEqual(expected);
  }
});

/** Each file's text, and then the files that it imports. */
const PROJECTS = {
  Swift: {
    "Package.swift": [
      'Package(targets: [.target(name: "Shop"), .target(name: "Old", path: "legacy"), .target(name: "All")])',
    ],
    "Sources/Shop/Cart.swift": [
      "struct Cart { let line: Line; let hidden: Hidden }",
      "Sources/Shop/Line.swift",
    ],
    "Sources/Shop/Line.swift": ["struct Line {}\nfunc round() {}"],
    "Sources/Shop/Hidden.swift": ["private struct Hidden {}"],
    "Sources/All/All.swift": ["@_exported import Shop"],
    "legacy/Cart.swift": ["struct Cart { let line: Line }"],
    "App/main.swift": ["import All\nround(Cart())", "Sources/Shop/Cart.swift", "Sources/Shop/Line.swift"],
  },
  Dart: {
    "app/pubspec.yaml": ["name: shop"],
    "app/lib/cart.dart": [
      "import 'a.dart' if (dart.library.io) '../b.dart';\nimport 'package:other/a.dart';",
      "app/b.dart",
      "app/lib/a.dart",
    ],
    "app/lib/a.dart": ["part of 'cart.dart';", "app/lib/cart.dart"],
    "app/b.dart": ["export 'package:shop/cart.dart' show Cart;", "app/lib/cart.dart"],
  },
  Scala: {
    "Cart.scala": [
      "package acme\npackage shop\nimport util.{Money => Cash}\nclass Cart(a: Base) { io.read(1) }",
      "Base.java",
      "Money.scala",
      "read.scala",
    ],
    "Base.java": ["package acme; import acme.util.Money; class Base {}", "Money.scala"],
    "Money.scala": ["package acme.util\nobject Money"],
    "read.scala": ["package io\nobject read"],
    "Main.scala": ["package app\nimport acme.shop._\nobject Main { Cart(1); Money.round }", "Cart.scala"],
  },
  Elixir: {
    "cart.ex": ["defmodule Shop.Cart do\ndefmodule Line do\nend\nend"],
    "other.ex": ["defmodule Cart do\nend"],
    "page.ex": ["defmodule Web.Page do\ndef a do\nalias Shop.{Cart}\nCart.Line.new()\nend\nend", "cart.ex"],
    "router.ex": ['scope "/", Web do\nget "/", Page, :a\nend\nCart.new()', "other.ex", "page.ex"],
  },
  Lua: {
    "shop-1.rockspec": ['build = { modules = { ["shop.tax"] = "code/rates.lua" } }'],
    "code/rates.lua": [""],
    "lua/shop/json.lua": ['require "json"\npcall(require, "shop.tax")', "code/rates.lua"],
    "lua/shop/init.lua": ['require("shop.json")\nrequire("json")', "lua/shop/json.lua"],
    "spec/shop_spec.lua": ['require("shop")', "lua/shop/init.lua"],
  },
  "Objective-C": {
    "Shop.podspec": [""],
    "Core/Cart.h": ["#import <Shop/Line.h>\n#import <UIKit/View.h>", "Parts/Line.h"],
    "Parts/Line.h": [""],
    "Parts/View.h": [""],
    "App/main.m": ['#import "Cart.h"', "Core/Cart.h"],
  },
  shell: {
    "lib.sh": [""],
    "ops/lib.sh": [""],
    "ops/own.sh": ['HERE="$(cd "$(dirname "$0")" && pwd)"\nsource "$HERE/lib.sh"', "ops/lib.sh"],
    "ops/unsure.sh": ['. "$ROOT/lib.sh"\n. "$HOME/ops/own.sh"'],
    "bin/run": ['#!/bin/sh\n. "$ROOT/ops/own.sh"\n./ops/unsure.sh', "ops/own.sh", "ops/unsure.sh"],
    "test/helper.bash": [""],
    "test/run.bats": ["load helper", "test/helper.bash"],
  },
  Terraform: {
    "main.tf": [
      'module "a" { source = "./net/" }\nmodule "b" { source = "acme/net/aws" }\nlocals { a = var.cidr }',
      "net",
      "variables.tf",
    ],
    "variables.tf": ['variable "cidr" {}'],
    "net/main.tf": ["locals { a = var.cidr }"],
    "tests/a.tftest.hcl": ['run "a" {}', "."],
  },
  scripts: {
    "bin/www": ['#!/usr/bin/env node\nrequire("../app");', "app.js"],
    "app.js": [""],
    "bin/prune": ["#!/usr/bin/python\nfrom keeper.store import snapshots", "keeper/store.py"],
    "keeper/store.py": [""],
    "blur.cu": ['#include "blur.cuh"', "blur.cuh"],
    "blur.cuh": [""],
  },
};

it.each(Object.entries(PROJECTS))("resolves the imports of %s", async (_, project) => {
  const files = new Map<string, string[]>(Object.entries(project));
  const readText = async (path) => files.get(path)?.[0];
  const outlines = new Map();
  for (const [path, [text]] of files) outlines.set(path, await outliner.outline(path, text));
  const scopeOf = (path) => outlines.get(path).scope;
  const resolver = createImportResolver({ paths: [...files.keys()].sort(), readText, scopeOf });
  for (const [path, [, ...expected]] of files) {
    const targets = new Set();
    for (const imported of outlines.get(path).imports)
      for (const target of await resolver.resolve(path, imported)) targets.add(target);
    expect({ path, targets: [...targets].sort() }).toEqual({ path, targets: expected });
  }
});

it.each([
  ["CartTests.swift", "Swift", "Cart"],
  ["cart_test.dart", "Dart", "cart"],
  ["CartSuite.scala", "Scala", "Cart"],
  ["cart_test.exs", "Elixir", "cart"],
  ["cart_spec.lua", "Lua", "cart"],
  ["CartTests.m", "Objective-C", "Cart"],
  ["cart.bats", "Shell", "cart"],
  ["cart.tftest.hcl", "Terraform", "cart"],
])("takes %s for a test in %s of %s", (path, language, subject) => {
  const table = createLanguageTable();
  expect([table.identify(path), table.findTestSubject(path)]).toEqual([{ language, isTest: true }, subject]);
});

it("names a language by a file's text only where its name doesn't", () => {
  const { identify } = createLanguageTable();
  expect(identify("bin/run", "#!/bin/bash")?.language).toBe("Shell");
  expect(identify("a.h", "@interface A\n@end")?.language).toBe("Objective-C");
  expect(identify("notes.md", "#!/bin/bash")).toBeUndefined();
  expect(identify("Rakefile", "#!/usr/bin/env ruby")).toBeUndefined();
});

it.each(["a.swift", "a.dart", "a.ex"])("refuses %s if it is nested without end", async (path) => {
  const text = `a = ${"[".repeat(20_000)}${"]".repeat(20_000)}`;
  await expect(outliner.outline(path, text)).rejects.toMatchObject({ code: "FILE_UNREADABLE" });
});
