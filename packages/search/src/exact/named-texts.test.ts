import { describe, expect, it } from "vitest";
import { setUp } from "../testing.js";

async function findPlaces(texts, query, options) {
  const index = await setUp().index(texts, { readText: async (path) => texts[path] });
  const { exactMatches } = await index.search(query, options);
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
    ["'cart-empty' => 'your cart is empty',", "return __('messages.cart-empty');", 1],
  ])("leads from %j to its use", async (kept, use, line) => {
    const texts = { "messages.x": kept, "pay.x": `start()\n${use}` };
    expect(await findPlaces(texts, '"your cart is empty"')).toEqual([
      "key pay.x:2",
      `text messages.x:${line}`,
    ]);
  });

  it("is used as an argument on a line of its own, and in another folder only where it is imported", async () => {
    const texts = {
      "shop/messages.x": 'CART_EMPTY = "your cart is empty"',
      "web/pay.x": "from shop import CART_EMPTY\nraise Invalid(\n    CART_EMPTY,\n)",
      "other/pay.x": "show(CART_EMPTY)",
    };
    expect(await findPlaces(texts, '"your cart is empty"')).toEqual([
      "key web/pay.x:3",
      "text shop/messages.x:1",
    ]);
  });

  it("leads nowhere from a file that is excluded", async () => {
    const texts = { "messages.x": 'CART_EMPTY = "your cart is empty"', "pay.x": "show(CART_EMPTY)" };
    const exclude = (path) => path === "messages.x";
    expect(await findPlaces(texts, '"your cart is empty"', { exclude })).toEqual([]);
  });

  const kept = 'export const cartEmpty = "your cart is empty";';
  it.each([
    ["an import", kept, 'import { cartEmpty } from "./messages.js";'],
    ["a line of a long import", kept, "import {\n  other,\n  cartEmpty,"],
    ["another thing's member", kept, "show(form.cartEmpty);"],
    ["a branch of a condition", 'label = isFull ? fullText : "your cart is empty"', "show(fullText)"],
    ["a function's parameter", 'fail = cartId => new Error("your cart is empty")', "show(cartId)"],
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

  const TEXT = "Your basket is still empty";
  it.each([
    [
      "a table that code opens",
      `{\n "cart": {\n  "no_items": "${TEXT}"`,
      'useTexts("cart"); t("no_items")',
      'useTexts("menu"); t("no_items")',
    ],
    [
      "a key that is a column too",
      `{\n\n "no_items": "${TEXT}"`,
      't("no_items")',
      'run("select no_items from t")',
    ],
    [
      "a table with a space in its name",
      `{ "a": 1,\n "My cart": {\n  "no_items": "${TEXT}"`,
      't("My cart.no_items")',
      't("a.no_items")',
    ],
    ["a table of TOML", `[cart]\n\nno_items = "${TEXT}"`, 't("cart.no_items")', 't("menu.no_items")'],
    [
      "a text beside its description",
      `{\n "noItems": {\n  "message": "${TEXT}"`,
      'getMessage("noItems")',
      "show(noItems)",
    ],
    ["a plural form", `{\n\n "no_items_other": "${TEXT}"`, 't("shop:no_items")', "show(no_items)"],
  ])("tells the user of %s from a look-alike", async (_, catalog, user, other) => {
    const texts = { "locales/en.json": catalog, "user.js": user, "other.js": other };
    expect(await findPlaces(texts, `"${TEXT}"`)).toEqual(["key user.js:1", "text locales/en.json:3"]);
  });

  it("isn't looked for in other data, nor for a long report", async () => {
    expect(
      await findPlaces({ ...CODE, "data/en.json": TEXTS["locales/en.json"] }, '"basket is still empty"'),
    ).toEqual([]);
    const report = `"basket is still empty" is shown\n${"It was so on every page that I tried. ".repeat(10)}`;
    expect(await findPlaces(TEXTS, report)).toEqual([]);
  });
});
