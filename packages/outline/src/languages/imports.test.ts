import { expect, it } from "vitest";
import { createImportResolver } from "../import-resolver.js";
import { createOutliner } from "../outliner.js";

/** The files that each file imports, for those that import any. */
async function edgesOf(files) {
  const outlines = new Map();
  for (const [path, text] of Object.entries(files))
    outlines.set(path, await createOutliner().outline(path, text));
  const resolver = createImportResolver({
    paths: Object.keys(files),
    scopeOf: (path) => outlines.get(path).scope,
    async readText(path) {
      expect(createOutliner().grammarOf(path), "only manifests are read").toBeUndefined();
      return files[path];
    },
  });
  const edges = {};
  for (const [from, { imports }] of outlines) {
    const found = await Promise.all(imports.map((imported) => resolver.resolve(from, imported)));
    const targets = [...new Set(found.flat())].filter((path) => path !== from).sort();
    if (targets.length > 0) edges[from] = targets;
  }
  return edges;
}

it("follows Rust's module tree", async () => {
  expect(
    await edgesOf({
      "src/lib.rs": 'mod cart; mod pay; #[path = "os/unix.rs"]\nmod sys; cfg_io! { pub mod r#async; }',
      "src/async.rs": "use super::sys::raw::Fd;",
      "src/cart.rs": "mod line; mod inner { mod deep; }\nmod tests { use super::*; }",
      "src/cart/line.rs": "use crate::{pay::{self, card::Card as C}};",
      "src/cart/inner/deep.rs": "",
      "src/pay/mod.rs": "pub mod card; fn f() { crate::cart::total(); }",
      "src/pay/card.rs": "mod tests { use super::super::Pay; }",
      "src/os/unix.rs": "mod raw;",
      "src/os/raw.rs": "",
      "tests/a.rs": "use serde::Serialize;",
      "tests/serde.rs": "",
    }),
  ).toEqual({
    "src/lib.rs": ["src/async.rs", "src/cart.rs", "src/os/unix.rs", "src/pay/mod.rs"],
    "src/async.rs": ["src/os/raw.rs"],
    "src/cart.rs": ["src/cart/inner/deep.rs", "src/cart/line.rs"],
    "src/cart/line.rs": ["src/pay/card.rs", "src/pay/mod.rs"],
    "src/pay/mod.rs": ["src/cart.rs", "src/pay/card.rs"],
    "src/pay/card.rs": ["src/pay/mod.rs"],
    "src/os/unix.rs": ["src/os/raw.rs"],
  });
});

it("reaches the Rust crates that Cargo.toml depends on by path", async () => {
  expect(
    await edgesOf({
      "Cargo.toml": '[workspace.dependencies]\nshop-core = { version = "1", path = "core" }',
      "app/Cargo.toml": `[package]\nname = "app"\n[dependencies]\nshop-core.workspace = true\nlog = "0.4"
        [dev-dependencies.fakes]\npackage = "shop-fakes"\npath = "../fakes/"`,
      "app/src/lib.rs": "use shop_core::cart::Cart; use log::info;",
      "app/tests/a.rs": "use app::run; fn f() { fakes::start(); }",
      "core/Cargo.toml": '[package]\nname = "shop-core"\n[lib]\npath = "core.rs"',
      "core/core.rs": "pub mod cart;",
      "core/cart.rs": "",
      "fakes/Cargo.toml": '[package]\nname = "shop-fakes"',
      "fakes/src/lib.rs": "",
      "log/Cargo.toml": '[package]\nname = "log"',
      "log/src/lib.rs": "",
    }),
  ).toEqual({
    "app/src/lib.rs": ["core/cart.rs"],
    "app/tests/a.rs": ["app/src/lib.rs", "fakes/src/lib.rs"],
    "core/core.rs": ["core/cart.rs"],
  });
});

it("resolves Java and Kotlin by their declared packages", async () => {
  expect(
    await edgesOf({
      "Cart.java": `package shop; import java.util.List; import pay.*; import static text.FormatKt.money;
        class Cart<T> { Line line; List<T> all; Map.Entry entry; Card card; far.Away away; }`,
      "Line.java": "package shop; import static pay.Card.Kind.*; class Line {}",
      "List.java": "package shop; class List {}",
      "Entry.java": "package shop; class Entry {}",
      "T.java": "package shop; class T {}",
      "Away.java": "package far; class Away { int n = text.Names.size(); }",
      "Cards.kt": "package pay\nimport shop.Cart as Basket\nimport text.shout\nclass Card",
      "Unused.kt": "package pay\nclass Unused",
      "Format.kt": "package text\nfun money() = pad(hidden())",
      "Pad.kt": '@file:JvmName("Names")\npackage text\nfun pad(n: Int) = shout()',
      "Shout.kt": "package text\nfun String.shout() = 1\nprivate fun hidden() = 1",
    }),
  ).toEqual({
    "Cart.java": ["Away.java", "Cards.kt", "Format.kt", "Line.java"],
    "Line.java": ["Cards.kt"],
    "Away.java": ["Pad.kt"],
    "Cards.kt": ["Cart.java", "Shout.kt"],
    "Format.kt": ["Pad.kt"],
  });
});

it("chooses among source sets and modules that declare one name", async () => {
  const [common, jvm, js] = ["common", "jvm", "js"].map((set) => `io/src/${set}Main/kotlin/Clock.kt`);
  expect(
    await edgesOf({
      [common]: "package io\nexpect class Clock",
      [jvm]: "package io\nactual class Clock",
      [js]: "package io\nactual class Clock",
      "io/src/commonTest/kotlin/A.kt": "package io\nval a = Clock()",
      "io/src/jvmTest/kotlin/B.kt": "package io\nval b = Clock()\nclass Fake",
      "io/src/jvmMain/kotlin/C.kt": "package io\nval c = Fake()",
      "one/Config.java": "package app; class Config {}",
      "two/Config.java": "package app; class Config {}",
      "two/Main.java": "package app; class Main { Config config; }",
      "three/Other.java": "package app; class Other { Config config; }",
    }),
  ).toEqual({
    [jvm]: [common],
    [js]: [common],
    "io/src/commonTest/kotlin/A.kt": [common],
    "io/src/jvmTest/kotlin/B.kt": [common, jvm],
    "two/Main.java": ["two/Config.java"],
  });
});

it("resolves the C# names that can only be a type in a referenced project", async () => {
  expect(
    await edgesOf({
      "core/Core.csproj": "<Project />",
      "core/Result.cs": "namespace Shop; public class Result {}",
      "core/Result.T.cs": "namespace Shop; public class Result<T> {}",
      "core/Guard.cs":
        "namespace Shop.Checks { public static class Guard { public static void NotNull() {} } }",
      "core/Cache.cs": "namespace Shop; public class Cache { public void Clear() {} Stray stray; }",
      "core/Audit.cs": "namespace Shop.Marks; public class AuditAttribute {}",
      "core/Cart.cs": "namespace Shop; public partial class Cart {}",
      "core/Cart.Pay.cs": "namespace Shop; public partial class Cart { public static void Pay() {} }",
      "app/App.csproj": `<ProjectReference Include="..\\core\\Core.csproj" /><Using Include="Shop.Marks" />`,
      "app/Usings.cs": "global using Shop.Checks;",
      "app/Page.cs": `namespace Shop.App;
        [Audit] class Page { Result<Cart> Run() { Guard.NotNull(); Cache.Clear(); } }`,
      "app/Stray.cs": "namespace Shop; class Stray {}",
      "test/Test.csproj": '<ProjectReference Include="$(Root)app/App.csproj" />',
      "test/A.cs": "using R = Shop.Result; class A { void F() { Shop.Cart.Pay(); Guard.NotNull(); } }",
    }),
  ).toEqual({
    "app/Page.cs": ["core/Audit.cs", "core/Cart.cs", "core/Guard.cs", "core/Result.T.cs"],
    "test/A.cs": ["core/Cart.Pay.cs", "core/Result.cs"],
  });
});

it("finds includes where projects keep headers, and not the system's", async () => {
  const include = (...names) => names.map((name) => `#include ${name}\n`).join("");
  const headers = `include/shop.h src/common.h src/unix/os.h src/win/os.h src/compat/time.h lib/net/http/client.hpp
    vendor/z/zconf.h tools/config.h config.h.in src/base/log.h`;
  expect(
    await edgesOf({
      ...Object.fromEntries(headers.split(/\s+/).map((path) => [path, ""])),
      "src/unix/a.c": include('"os.h"', '"common.h"', "<shop.h>", "<time.h>", '"config.h"'),
      "test/b.cpp": include('"os.h"', '"zconf.h"', "<http/client.hpp>", '"log.h"', '"../src/win/os.h"'),
    }),
  ).toEqual({
    "src/unix/a.c": ["include/shop.h", "src/common.h", "src/unix/os.h"],
    "test/b.cpp": ["lib/net/http/client.hpp", "src/base/log.h", "src/win/os.h"],
  });
});

it("resolves Ruby's requires, and the constants that an autoloader finds", async () => {
  expect(
    await edgesOf({
      "lib/shop.rb": `require "json"\nrequire_relative "shop/cart"\nparams.require "shop/json"
        module Shop\n autoload :LineItem, "shop/line_item"\nend`,
      "lib/shop/cart.rb": "module Shop\n class Cart\n def add = LineItem.new(String)\n end\nend",
      "lib/shop/line_item.rb": 'require File.expand_path("../json", __FILE__)\nclass Shop::LineItem; end',
      "lib/shop/json.rb": "",
      "lib/ext/string.rb": "class String; end",
      "spec/spec_helper.rb": 'require "shop"',
      "spec/cart_spec.rb": 'require "spec_helper"\ndescribe Shop::Cart do Other::LineItem end',
    }),
  ).toEqual({
    "lib/shop.rb": ["lib/shop/cart.rb", "lib/shop/line_item.rb"],
    "lib/shop/cart.rb": ["lib/shop/line_item.rb"],
    "lib/shop/line_item.rb": ["lib/shop/json.rb"],
    "spec/spec_helper.rb": ["lib/shop.rb"],
    "spec/cart_spec.rb": ["lib/shop/cart.rb", "spec/spec_helper.rb"],
  });
});

it("resolves PHP by PSR-4, declarations and includes", async () => {
  expect(
    await edgesOf({
      "composer.json": JSON.stringify({
        autoload: { "psr-4": { "Shop\\": ["src/"] } },
        "autoload-dev": { "psr-4": { "Shop\\Test\\": "tests" } },
      }),
      "src/Cart.php": String.raw`<?php namespace Shop;
        use Shop\Pay\{Card, Cash as Money}; use Psr\Log; use function Shop\total;
        class Cart extends Base { function f(Log $log) { return new \Legacy(); } }`,
      "src/Base.php": "",
      "src/Log.php": "",
      "src/Pay/Card.php": "",
      "src/Pay/Cash.php": "",
      "src/functions.php": "<?php namespace Shop; function total() {}",
      "old/legacy.php": "<?php require_once __DIR__ . '/../src/functions.php'; class Legacy {}",
      "stubs/log.php": "<?php namespace Psr; class Log {}",
      "tests/TestCase.php": "",
      "tests/CartTest.php": String.raw`<?php namespace Shop\Test; use Shop\Pay;
        class CartTest extends TestCase { const C = Pay\Card::class; }`,
    }),
  ).toEqual({
    "src/Cart.php": [
      "old/legacy.php",
      "src/Base.php",
      "src/Pay/Card.php",
      "src/Pay/Cash.php",
      "src/functions.php",
    ],
    "old/legacy.php": ["src/functions.php"],
    "tests/CartTest.php": ["src/Pay/Card.php", "tests/TestCase.php"],
  });
});

it("resolves the imports of components, on their true lines", async () => {
  const page =
    '<template />\n<script src="./page.ts" />\n<script setup>\nimport Nav from "./Nav.svelte"\n</script>';
  expect((await createOutliner().outline("Page.vue", page)).imports).toEqual([
    { specifier: "./page.ts", line: 2 },
    { specifier: "./Nav.svelte", line: 4 },
  ]);
  expect(await edgesOf({ "Page.vue": page, "page.ts": "", "Nav.svelte": "" })).toEqual({
    "Page.vue": ["Nav.svelte", "page.ts"],
  });
});
