import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "../index.js";

const open = (files) => openMemory({ repo: createTestRepo(files).root, home: tempFolder() });

const method = (name, body) => `    def ${name}(self):\n${`        ${body}\n`.repeat(12)}\n`;
const CART = {
  "shop/__init__.py": "",
  "shop/tax.py":
    "def rate_for(\n    country,\n    on=None,\n):\n    return 1\n\ndef append(x):\n    return x\n",
  "shop/cart.py": [
    "from .tax import rate_for\n\nclass Cart(Base):\n",
    ...Array.from({ length: 12 }, (_, n) => method(`other${n}`, `self.items = shuffle(self.items, ${n})`)),
    method("discount", "self.coupons.append(rate_for(self.place))"),
  ].join(""),
};

it("shows a large class as its outline and the method that matters, with the signatures that it uses", async () => {
  const packet = renderPacket(
    await (await open(CART)).brief("the discount ignores coupons", { budget: 700 }),
  );
  expect(packet).toContain("def discount(self):");
  expect(packet).not.toContain("def other");
  expect(packet).toMatch(/`class Cart\(Base\)` has `other0:4 .* discount:172`/);
  expect(packet).toContain("- `shop/tax.py:1`: `def rate_for(country, on=None)`");
  expect(packet).not.toContain("def append");
});

const listSignatures = (packet) =>
  [...renderPacket(packet).matchAll(/^- `[\w/.]+:\d+`: `(.*)`$/gm)].map(([, signature]) => signature);

it("gives a class's heading for its signature, however long its decorator is", async () => {
  const decorator = `@describe(\n${'    note="A Cart",\n'.repeat(50)})\n`;
  const files = {
    ...CART,
    "shop/cart.py": CART["shop/cart.py"].replace("class Cart", `${decorator}class Cart`),
  };
  const packet = await (await open(files)).brief("the discount ignores coupons", { budget: 700 });
  expect(renderPacket(packet)).toContain("`class Cart(Base)` has");
});

it("gives no word that most files have as a reason, unless there is no other", async () => {
  const others = Array.from({ length: 30 }, (_, at) => [`other${at}.js`, `run${at}(); // return`]);
  const memory = await open({ ...Object.fromEntries(others), "pay.js": "refund(12); // return" });
  expect((await memory.find("return 12 refunds")).files[0].reasons).toEqual(["text has refund"]);
  expect((await memory.find("return")).files[0].reasons).toEqual(["text has return"]);
});

it("takes a call on `self` for a method of that class or its base, never for a namesake", async () => {
  const spaced = (...parts) => parts.join(method("pad", "pass").repeat(4));
  const memory = await open({
    "shop/orders.py": spaced(
      "def notify(user):\n    pass\n\nclass Record:\n    def store(self, force):\n        pass\n\n",
      "class Draft:\n    def store(self, later):\n        pass\n\n    def audit(self):\n        pass\n\n",
      "    def total(self, guess):\n        pass\n\n",
      "class Order(Record, Library):\n    def total(self, exact):\n        pass\n\n",
      "    def close_order(self):\n        self.store(self.total(), self.notify(), self.audit())\n",
    ),
  });
  expect(listSignatures(await memory.brief("close_order"))).toEqual([
    "def store(self, force)",
    "def total(self, exact)",
  ]);
});

it("follows a call on the receiver of a method in Go", async () => {
  const memory = await open({
    "go.mod": "module example.com/shop\n",
    "cart.go": [
      "package shop",
      "func Sum() int { return 0 }",
      "func (c *Cart) Sum() int { return 1 }",
      "func (b Box) Sum() int { return 2 }",
      "func (Box) Close() {}",
      `func pad() {\n${"\tprintln()\n".repeat(40)}}`,
      "func (c *Cart) CheckOut() int {\n\tdefer c.Close()\n\treturn c.Sum()\n}\n",
    ].join("\n\n"),
  });
  expect(listSignatures(await memory.brief("CheckOut"))).toEqual(["func (c *Cart) Sum() int { return 1 }"]);
});

it("says so and shows no code when nothing matches well, unless files are named", async () => {
  const memory = await open(SHOP);
  const task = "calibrate the telescope mirror before the next eclipse, at any price";
  const packet = await memory.brief(task);
  expect(renderPacket(packet)).toContain("No file matches the task well.");
  expect(packet.files).toEqual([{ path: "src/billing/invoice.js", ranges: [] }]);
  expect((await memory.find(task)).weak).toBe(true);
  expect((await memory.brief(task, { files: ["src/ui/theme.js"] })).files).toEqual([
    { path: "src/ui/theme.js", ranges: [[1, 1]] },
  ]);
});

it("explains a rank as shares that add up to the whole", async () => {
  const { files } = await (await open(SHOP)).find("retries never stop", { explain: true });
  const { signals } = files.find(({ path }) => path === "test/retry.test.js");
  expect(signals.reduce((sum, { share }) => sum + Math.abs(share), 0)).toBeCloseTo(1, 2);
  expect(signals.at(-1)).toEqual({ name: "otherRole", share: expect.toSatisfy((share) => share < 0) });
});

it("matches Chinese and German in comments and identifiers", async () => {
  const memory = await open({
    ...SHOP,
    "src/a.js": "// 订单超时后自动取消",
    "src/b.js": "export function pruefeUeberweisung() {}",
  });
  expect((await memory.find("取消超时的订单")).files[0].path).toBe("src/a.js");
  expect((await memory.find("Überweisungen sind zu groß")).files[0].path).toBe("src/b.js");
});
