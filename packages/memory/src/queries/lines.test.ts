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
