import { describe, expect, it } from "vitest";
import { setUp } from "../testing.js";

async function search(texts, query, options) {
  const read = [];
  const readText = async (path) => {
    read.push(path);
    return texts[path];
  };
  const found = await (await setUp().index(texts, { readText })).search(query, options);
  return { ...found, read, places: found.exactMatches.map(({ path, line }) => `${path}:${line}`) };
}

describe("a URL", () => {
  const TEXTS = {
    "shop.js":
      'app.get("/orders/:id", one);\napp.get("/orders/:id/items", all);\napp.put("/orders/:id/items", set);',
    "web.py": '@app.route("/posts/<int:id>/votes")\n@app.route("/posts/<slug>/edit")',
    "urls.py": 're_path(r"^archive/(?P<year>[0-9]{4})/$", year)',
    "wrapped.py":
      'path(\n    "teams/archived/export",\n    export,\n)\npath("labels", labels)\npath("api/", include(api.urls))',
    "wrapped.js":
      'app.get(\n  "/carts/:id/total",\n  read,\n);\napp.put(\n  "/carts/:id/total",\n  write,\n);',
    "api.py": 'path("api/labels/", include(label_router.urls))',
    "logout.go": 'redirect(w, h.routePath("/sessions"))',
    "ui.go": 'mux.HandleFunc("GET /sessions", list)',
    "Pets.java": '@RequestMapping("/pets")\n@GetMapping("/{petId}/visits")',
    "Owners.java": '@RequestMapping("/owners")\n@GetMapping("/{ownerId}/visits")',
    "mux.go": 'mux.HandleFunc("GET /files/{path...}", serve)',
    "routes/teams.js": 'router.get("/:id", one);',
    "client.js": 'load("/orders/" + id + "/items");\nheaders.get("visits");',
    "app/(site)/blog/[slug]/page.tsx": "import x;\nexport default Post;",
    "app/(site)/blog/new/page.tsx": "",
    "src/routes/[[lang]]/faq/+page.svelte": "",
    "app/routes/_auth.notes.$id_.edit.tsx": "",
    "pages/api/carts/[id]/index.ts": "",
    "shop.test.js": 'app.get("/coupons/:id/uses", fake);',
  };

  it.each([
    ["PUT /orders/7/items fails", ["shop.js:3"]],
    ["http://localhost:3000/api/v1/orders/7?full=1 is slow", ["shop.js:1"]],
    ["/posts/12/votes", ["web.py:1"]],
    ["/posts/hello/votes", []],
    ["/archive/2020/ is empty", ["urls.py:1"]],
    ["/teams/archived/export", ["wrapped.py:2"]],
    ["PUT /carts/3/total", ["wrapped.js:6"]],
    ["GET /api/labels/", ["api.py:1"]],
    ["GET /sessions", ["ui.go:1"]],
    ["GET /owners/3/visits", ["Owners.java:2"]],
    ["GET /files/a/b.txt", ["mux.go:1"]],
    ["GET /teams/9", ["routes/teams.js:1"]],
    ["/blog/hello-world has no title", ["app/(site)/blog/[slug]/page.tsx:2"]],
    ["/blog/new has no title", ["app/(site)/blog/new/page.tsx:1"]],
    ["/faq", ["src/routes/[[lang]]/faq/+page.svelte:1"]],
    ["/notes/5/edit", ["app/routes/_auth.notes.$id_.edit.tsx:1"]],
    ["POST /api/carts/5", ["pages/api/carts/[id]/index.ts:1"]],
    ["GET /coupons/5/uses", []],
  ])("in %j finds %j", async (query, places) => {
    expect((await search(TEXTS, query)).places).toEqual(places);
  });

  it("puts the route's file first, and says why", async () => {
    const { hits, isWeak } = await search(
      { ...TEXTS, "orders/items.js": "orders items" },
      "GET /orders/7/items",
    );
    expect([hits[0].path, hits[0].reasons[0], isWeak]).toEqual([
      "shop.js",
      "has the route /orders/:id/items",
      false,
    ]);
  });
});

describe("a message", () => {
  const TEXTS = {
    "pool.py": 'x = 1\nraise Busy(f"Worker {name} gave up after {n} attempts. Try later.")',
    "disk.go": 'fmt.Errorf("could not lock %s: %w", path, err)',
    "join.js": 'throw new Error(\n  "The coupon " + code + " has " +\n  "already been redeemed");',
    "load.ts": "fail(`Plugin has no default export: $" + "{quote(\n  name)}`)",
    "cart.tsx": "<p>Your basket is empty</p>",
    "zh.js": 'fail("无法连接到数据库")',
    "worker/attempts.py": "# Worker gave up after many attempts\nlock = worker.attempts\ncoupon.redeemed",
  };

  it.each([
    ["Busy: Worker mail-2 gave up after 5 attempts", "pool.py:2"],
    ['why do I get "could not lock /var/run/a.pid: denied"?', "disk.go:1"],
    ["Checkout fails\nError: The coupon X1 has already been redeemed", "join.js:2"],
    ["Plugin has no default export: lint", "load.ts:1"],
    ["center 'Your basket is empty'", "cart.tsx:1"],
    ["启动时提示「无法连接到数据库」", "zh.js:1"],
  ])("in %j finds %s, and ranks it first", async (query, place) => {
    const { places, hits } = await search(TEXTS, query);
    expect([places, hits[0].path]).toEqual([[place], place.split(":")[0]]);
  });

  it("is no module's name", async () => {
    expect(
      (await search({ "a.py": 'load("shop.db.orders")' }, "Error: shop.db.orders is gone")).places,
    ).toEqual([]);
  });

  it("isn't found in other words, in another order, or outside the folder", async () => {
    expect((await search(TEXTS, '"attempts gave the worker up"')).places).toEqual([]);
    expect((await search(TEXTS, '"could not lock"', { within: "worker" })).places).toEqual([]);
  });
});

describe("a flag", () => {
  const TEXTS = {
    "args.py": 'parser.add_argument("--skip-cache")\nparser.add_argument("--skip-cache-check")',
    "root.go": 'cmd.Flags().Bool("quiet", false)\nlevel = "loud"',
    "skip/cache.py": "skip_cache = 1\n# Set by --skip-cache",
    "theme.css": "--skip-cache: 1;",
  };

  it.each([
    ["--skip-cache does nothing", ["args.py:1"]],
    ["honour `--quiet`", ["root.go:1"]],
    ["add --loud", []],
    [`It hangs\n${"I ran it with --quiet as always. ".repeat(10)}`, []],
  ])("in %j finds %j", async (query, places) => {
    expect((await search(TEXTS, query)).places).toEqual(places);
  });

  it("is not looked for in the tests inside a file of Rust", async () => {
    const lines = [
      "#[test]",
      "fn reads() {",
      '    parse("--plain");',
      "}",
      'const FIRST: &str = "--plain";',
      "#[cfg(test)]",
      "mod helpers; // in helpers.rs",
      'const SECOND: &str = "--plain";',
      "#[cfg(test)]",
      "mod tests {",
      "    fn one() {}",
      '    const FLAG: &str = "--plain";',
      "}",
    ];
    const { places } = await search({ "args.rs": lines.join("\n") }, "--plain does nothing");
    expect(places).toEqual(["args.rs:5", "args.rs:8"]);
  });

  it("is no match if it is all over the repository, and has at most 20 lines", async () => {
    const texts = Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`${n}.js`, 'run("--json")']));
    expect((await search(texts, "--json is ugly")).places).toEqual([]);
    const { places } = await search({ "a.js": "--json\n".repeat(30), "b.js": "--json" }, "--json is ugly");
    expect([places.length, places.includes("b.js:1")]).toEqual([20, true]);
  });
});

it("reads no file for an ordinary task", async () => {
  const texts = { "a.js": "retry(request)\nif (failed) stop()", "b.js": 'log("request failed")' };
  expect((await search(texts, "retry a failed request with backoff")).read).toEqual([]);
});

it.each([
  ["src/cart.js:4 is wrong", ["src/cart.js:4"]],
  ["It fails at /srv/shop/src/cart.js:4:2", ["src/cart.js:4"]],
  ["test/cart.test.js:9 fails", ["test/cart.test.js:9"]],
  ["TypeError at node_modules/shop/src/cart.js:4:2", []],
  ["TypeError at other/lib/cart.js:4:2", []],
])("takes %j to give the lines %j", async (query, expected) => {
  const { listNamedLines } = await search({ "src/cart.js": "", "test/cart.test.js": "" }, query);
  expect(listNamedLines().map(({ path, line }) => `${path}:${line}`)).toEqual(expected);
});

it("takes a name for the one with a capital only if few files have it", async () => {
  const listNames = async (count) => {
    const users = Array.from({ length: count }, (_, at) => [`${at}.js`, "use(dateRange)"]);
    const found = await search(
      { "types.js": "class DateRange", ...Object.fromEntries(users) },
      "dateRange is lost",
    );
    return found.listNamedDefinitions().map(({ name }) => name);
  };
  expect([await listNames(3), await listNames(12)]).toEqual([["DateRange"], []]);
});

it.each([
  ["is_empty is never set", ["cart.py:1"]],
  ["process.env.NO_TAX is ignored", ["tax.js:2"]],
  ["Cart.is_empty is never set", []],
  ["Check that io_uring is there", []],
])("in %j, finds the lines %j of a name that nothing defines", async (query, places) => {
  const texts = {
    "cart.py": "cart.is_empty = True",
    "tax.js": "// See NO_TAX.\nif (process.env.NO_TAX) stop();",
    "ring.rs": "use io_uring::Ring;\nio_uring::probe();",
  };
  expect((await search(texts, query)).places).toEqual(places);
});
