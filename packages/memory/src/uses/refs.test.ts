import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describeReferences } from "@gromit/fact/internal/uses";
import { fingerprintFolder, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";
import { openRepo } from "./testing.js";

const FILES = {
  "shop/cart.py": `class Base:
    def total(self): pass

class Cart(Base):
    @cached
    def total(self):
        return 1

class Gift(Cart):
    pass

def checkout(cart: Cart):
    return cart.total()
`,
  "web/page.py": "from shop.cart import Cart\n\ndef show():\n    Cart().total()\n",
};
const locate = ({ path, line }) => `${path}:${line}`;

it("gives each definition with its uses, and what each use is in", async () => {
  const { memory, root } = await openRepo(FILES);
  const before = fingerprintFolder(root);
  expect(await memory.refs("Cart.total")).toEqual({
    definitions: [
      {
        ...{ path: "shop/cart.py", name: "total", owner: "Cart", kind: "method", start_line: 5, end_line: 7 },
        uses: [
          {
            path: "shop/cart.py",
            line: 13,
            text: "return cart.total()",
            kind: "call",
            within: "checkout",
            certainty: "resolved",
          },
          {
            path: "web/page.py",
            line: 4,
            text: "Cart().total()",
            kind: "call",
            within: "show",
            certainty: "resolved",
          },
        ],
      },
    ],
    mentions: [],
    unread: [],
  });
  expect(fingerprintFolder(root)).toEqual(before);
});

it("takes each way to write a method for the same one", async () => {
  const { memory } = await openRepo(FILES);
  const targets = [
    "Cart#total",
    "Cart::total",
    "Cart.total()",
    "shop.cart.Cart.total",
    "Gift.total",
    "shop/cart.py:5",
    "shop/cart.py:6",
    "./shop/cart.py:Cart.total",
    "shop/cart.py::Cart::total",
  ];
  for (const target of targets)
    expect((await memory.refs(target)).definitions, target).toMatchObject([{ owner: "Cart", name: "total" }]);
});

it("lists every definition of an ambiguous name, with its overrides, and narrows the lines to a folder", async () => {
  const { memory } = await openRepo(FILES);
  const { definitions } = await memory.refs("total", { within: "web" });
  expect(definitions.map(({ owner, uses }) => [owner, uses.map(locate)])).toEqual([
    ["Base", []],
    ["Cart", ["web/page.py:4"]],
  ]);
  expect((await memory.refs("Base.total")).definitions[0].overrides).toMatchObject([{ owner: "Cart" }]);
});

it("never answers an unknown target with another symbol", async () => {
  const { memory } = await openRepo(FILES);
  const refusals = [
    ["chekout", "SYMBOL_NOT_FOUND", "Did you mean checkout?"],
    ["cart", "SYMBOL_NOT_FOUND", "Did you mean Cart"],
    ["Order.total", "SYMBOL_NOT_FOUND", "shop/cart.py:Cart.total"],
    ["web/page.py:total", "SYMBOL_NOT_FOUND", "shop/cart.py:Base.total"],
    ["shop/cart.py:13", "SYMBOL_NOT_FOUND", "give shop/cart.py:12"],
    ["(.*", "SYMBOL_NOT_FOUND", "gromit find"],
    ["shop/nope.py:total", "FILE_NOT_FOUND", "gromit find"],
    ["shop/cart.py", "INVALID_ARGUMENT", "shop/cart.py:name"],
    [" ", "INVALID_ARGUMENT", "Owner.name"],
  ];
  for (const [target, code, remedy] of refusals)
    await expect(memory.refs(target), target).rejects.toMatchObject({
      code,
      remedy: expect.stringContaining(remedy),
    });
});

it("finds names that the index leaves out, in files with a byte order mark and CRLF", async () => {
  const { memory } = await openRepo({
    "a.py": "\uFEFFdef each():\r\n    pass\r\ndef _(text):\r\n    pass\r\n",
    "b.py": "from a import each, _\r\n\r\neach(_('a'))\r\n",
  });
  for (const name of ["each", "_"])
    expect((await memory.refs(name)).definitions[0].uses.map(locate)).toEqual(["b.py:1", "b.py:3"]);
});

it("names the files that it couldn't read, and takes their lines for possible uses", async () => {
  const { memory } = await openRepo({
    "a.js": "export function total() {}",
    "deep.js": `total(${"[\n".repeat(20_000)}${"]\n".repeat(20_000)})`,
    "huge.js": "total();\n".repeat(500_000),
  });
  const found = await memory.refs("total");
  expect(found.unread).toEqual(["deep.js", "huge.js"]);
  expect(found.definitions[0].uses).toMatchObject([{ path: "deep.js", line: 1, certainty: "possible" }]);
  expect(describeReferences(found)).toContain("couldn't be read: deep.js, huge.js");
});

it("gives possible uses in a language that was added with only an outline", async () => {
  const { root } = await openRepo({ "a.toy": "def total\ncall total\ncall subtotal" });
  const scan = () => ({
    imports: [],
    definitions: [{ name: "total", kind: "function", start_line: 1, end_line: 1, depth: 0 }],
  });
  const languages = [{ name: "toy", version: "1", extensions: { toy: "Toy" }, scan }];
  const memory = await openMemory({ repo: root, home: tempFolder(), languages });
  expect((await memory.refs("total")).definitions[0].uses).toMatchObject([
    { line: 2, certainty: "possible" },
  ]);
});

it("stores bindings only for the files that a question needed, and follows an edit", async () => {
  const { memory, write } = await openRepo({
    "a.ts": "export function total() {}",
    "b.ts": "export const b = 1;",
  });
  const listCache = () => readdirSync(join(memory.cell.dir, "cache"));
  await memory.brief("total");
  expect(listCache()).not.toContain("bindings");
  expect((await memory.refs("total")).definitions[0].uses).toEqual([]);
  expect(listCache()).toContain("bindings");

  write({ "b.ts": 'import { total } from "./a";' });
  expect((await memory.refs("total")).definitions[0].uses.map(locate)).toEqual(["b.ts:1"]);
});

it("shows no secret and no control character from a line that it quotes", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const { memory } = await openRepo({
    "a.py": `def login(): pass\nlogin("${token}", "\u001b[2J")`,
    "notes.md": `login with ${token}`,
  });
  const text = describeReferences(await memory.refs("login"));
  expect(text).toContain('login("[REDACTED]", "\\u001b[2J")');
  expect(text).toContain("login with [REDACTED]");
});

it("bounds its text form, and says where the rest is", async () => {
  const { memory } = await openRepo({
    "a.py": `def total(): pass\n${"total()\n".repeat(500)}`,
    "z.py": "import a\na.total()",
  });
  const found = await memory.refs("total");
  const text = describeReferences(found);
  expect(found.definitions[0].uses).toHaveLength(501);
  expect(text.split("\n").length).toBeLessThan(130);
  expect(text).toMatch(
    /Resolved uses \(501\)[\s\S]*z\.py:2[\s\S]*… and 381 more, in a\.py \(381\)[\s\S]*JSON, which is complete/,
  );
});

it("ends on circular imports, bases and aliases", async () => {
  const { memory } = await openRepo({
    "a.ts":
      'export * from "./b"; import { B } from "./b"; export class A extends B {} type T = T[]; let x = x.y; x.run(); new A().run();',
    "b.ts": 'export * from "./a"; import { A, run } from "./a"; export class B extends A {}',
    "c.ts": "export class C { run() {} }",
  });
  expect((await memory.refs("C.run")).definitions[0].uses).toMatchObject([
    { path: "a.ts", certainty: "possible" },
  ]);
});

it("takes a route's name for a target, and links a view to its route and template", async () => {
  const { memory } = await openRepo({
    "shop/urls.py":
      'from django.urls import path\nfrom . import views\nurlpatterns = [path("cart/", views.cart, name="cart-page")]',
    "shop/views.py": 'def cart(request):\n    return render(request, "shop/cart.html")',
    "shop/templates/shop/cart.html": "{% url 'cart-page' %}\n{% url 'my-cart-page' %}",
  });
  expect((await memory.refs("cart-page")).mentions.map(locate)).toEqual(["shop/templates/shop/cart.html:1"]);
  const { links } = (await memory.refs("views.cart")).definitions[0];
  expect(links.map(({ relation, path }) => `${relation} ${path}`)).toEqual([
    "template shop/templates/shop/cart.html",
    "route shop/urls.py",
  ]);
  expect((await memory.show("shop/templates/shop/cart.html")).links).toContainEqual(
    expect.objectContaining({ relation: "view", name: "cart" }),
  );
});

// Work that grew with the square of these would outlast the test.
it.each([
  ["functions", "def f(): pass\n", (n) => `def g${n}(): f()\ndef h${n}(): pass\n`, 15_000],
  ["assignments", "class C:\n def f(s): pass\n", () => "x=C()\nx.f()\n", 30_000],
  ["definitions of one name", "", () => "def f(): pass\nf()\n", 30_000],
])("answers for a file with very many %s", async (_, start, write, length) => {
  const { memory } = await openRepo({ "a.py": start + Array.from({ length }, (_, n) => write(n)).join("") });
  const { definitions } = await memory.refs("f");
  expect(definitions[0].uses.filter(({ certainty }) => certainty === "resolved")).toHaveLength(length);
});

it("takes a private member with its owner", async () => {
  const { memory } = await openRepo({ "a.js": "class Box {\n  #open() {}\n  run() { this.#open() }\n}" });
  expect((await memory.refs("Box.#open")).definitions[0].uses.map(locate)).toEqual(["a.js:3"]);
});

it("names a template that is too dense to read", async () => {
  const { memory } = await openRepo({ "a.py": "def total(): pass", "page.html": "{{ total }}".repeat(4000) });
  expect((await memory.refs("total")).unread).toEqual(["page.html"]);
});

it("refuses a name with more definitions than its limit, and still answers for one of them", async () => {
  const { memory } = await openRepo({ "a.py": "class C:\n def f(s): s.f()\n".repeat(1501) });
  await expect(memory.refs("f")).rejects.toMatchObject({
    code: "INVALID_ARGUMENT",
    message: expect.stringContaining("1,501"),
  });
  expect((await memory.refs("a.py:4")).definitions[0].uses.map(locate)).toEqual(["a.py:4"]);
});
