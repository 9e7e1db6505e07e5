import { describe, expect, it } from "vitest";
import { setUp } from "../testing.js";

async function findPlaces(texts, query) {
  const index = await setUp().index(texts, { readText: async (path) => texts[path] });
  const { exactMatches } = await index.search(query);
  return exactMatches.map(({ kind, path, line }) => `${kind} ${path}:${line}`).sort();
}

describe("a message that code keeps under a name", () => {
  it.each([
    ['var ErrCartEmpty = errors.New("your cart is empty")', "return ErrCartEmpty", 1],
    ['const CART_EMPTY: &str = "your cart is empty";', "bail!(CART_EMPTY);", 1],
    ['    "cart_empty": _("your cart is empty"),', 'raise Invalid(self.messages["cart_empty"])', 1],
    [
      "  CART_EMPTY: createError(\n    'CART_EMPTY',\n    'your cart is empty'\n  ),",
      "throw new CART_EMPTY()",
      3,
    ],
    ["'cart-empty' => 'your cart is empty',", "return __('shop.cart-empty');", 1],
  ])("leads from %j to its use", async (kept, use, line) => {
    const texts = { "messages.x": kept, "pay.x": `start()\n${use}` };
    expect(await findPlaces(texts, '"your cart is empty"')).toEqual([
      "key pay.x:2",
      `text messages.x:${line}`,
    ]);
  });

  const kept = 'export const cartEmpty = "your cart is empty";';
  it.each([
    ["an import", kept, 'import { cartEmpty } from "./messages.js";'],
    ["a line of a long import", kept, "  cartEmpty,"],
    ["a member of a type", kept, '  | "cartEmpty"'],
    ["a comment", kept, "// Shows cartEmpty."],
    ["a longer name", kept, "show(cartEmptyHint);"],
    ["a plain word", 'message = "your cart is empty"', "show(message)"],
    [
      "a name that other texts get too",
      'help_text = "your cart is empty"',
      'help_text = "pay"\nshow(help_text)',
    ],
  ])("takes %s for no use", async (_, messages, other) => {
    const texts = { "messages.x": messages, "pay.x": other };
    expect(await findPlaces(texts, '"your cart is empty"')).toEqual(["text messages.x:1"]);
  });
});

describe("a message in a catalog", () => {
  const nest = (text) =>
    `{\n  "menu": {\n    "title": "Home"\n  },\n  "cart": {\n    "title": "${text}",\n    "pay": "Pay"\n  }\n}`;
  const CODE = {
    "cart.js": 'show(t("cart.title"));',
    "menu.js": 'show(t("menu.title"), t("old.cart.title"));',
  };
  const TEXTS = {
    ...CODE,
    "locales/ar.json": nest("Your {{shop}} basket is still empty"),
    "locales/de.json": nest("Dein Korb ist noch leer"),
    "locales/en.json": nest("Your {{shop}} basket is still empty"),
  };

  it("leads to the code that has its key, through English where another language has the same", async () => {
    const places = await findPlaces(TEXTS, "Your Acme basket is still empty");
    expect(places).toEqual(["key cart.js:1", "text locales/en.json:6"]);
  });

  it("is found in another language if it is in quotes", async () => {
    const places = await findPlaces(TEXTS, 'center "Dein Korb ist noch leer"');
    expect(places).toEqual(["key cart.js:1", "text locales/de.json:6"]);
  });

  it.each(["\n", "\r\n"])("needs no quotes in YAML, whose first key code leaves out", async (lineEnd) => {
    const yaml = ["en:", "  cart:", "    # Shown once.", "    title: Your basket is still empty"].join(
      lineEnd,
    );
    const places = await findPlaces({ ...CODE, "config/locales/en.yml": yaml }, '"basket is still empty"');
    expect(places).toEqual(["key cart.js:1", "text config/locales/en.yml:4"]);
  });

  it("isn't looked for in other data, nor for a long report", async () => {
    expect(
      await findPlaces({ ...CODE, "data/en.json": TEXTS["locales/en.json"] }, '"basket is still empty"'),
    ).toEqual([]);
    const report = `"basket is still empty" is shown\n${"It was so on every page that I tried. ".repeat(10)}`;
    expect(await findPlaces(TEXTS, report)).toEqual([]);
  });
});
