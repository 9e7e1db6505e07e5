import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "../index.js";

const FILES = {
  "README.md": "# Shop\n\nShop is a small service that takes payments for orders.\n",
  "package.json": JSON.stringify({ name: "shop", scripts: { test: "vitest run" } }),
  "AGENTS.md": "## Style\n\nNever use tabs.\n\n## Refunds\n\nA refund is a negative charge.\n",
  "src/refund.js":
    'import { send } from "./send.js";\n\nexport function refund(order) {\n  return send(order);\n}\n',
  "src/send.js":
    'import { recordRefund } from "./ledger.js";\n\nexport function send(order) {\n  return recordRefund(order);\n}\n',
  "src/ledger.js": "export function recordRefund(order) {\n  return { refund: order.total };\n}\n",
  "src/refund.test.js": 'import { refund } from "./refund.js";\n\nit("refunds", () => refund({}));\n',
};

it("answers chat, an overview and a question each in its own way", async () => {
  const memory = await openMemory({ repo: createTestRepo(FILES).root, home: tempFolder() });
  const listSections = ({ sections }) => sections.map(({ name }) => name);

  const errand = await memory.brief("Run the tests and fix whatever fails");
  expect(errand.files).toEqual([]);
  expect(renderPacket(errand)).toMatch(/doesn't read as a task[\s\S]*npm (?:run )?test/);
  expect(listSections(await memory.brief("thanks, go on"))).toEqual(["code"]);
  expect((await memory.brief("thanks, go on", { files: ["src/send.js"] })).files[0].ranges).not.toEqual([]);

  const overview = await memory.brief("What does this repo do?", { budget: 200 });
  expect(listSections(overview)).toEqual(["architecture", "validation"]);
  expect(renderPacket(overview)).toContain("takes payments");

  const question = await memory.brief("How does a refund work?", {
    files: ["src/refund.js", "src/ledger.js"],
  });
  expect(listSections(question)).toEqual(["task", "code", "architecture", "conventions"]);
  const text = renderPacket(question);
  expect(text).toContain(
    "- `src/refund.js:4`: `refund` calls `send` (`src/send.js:3`)\n- `src/send.js:4`: `send` calls `recordRefund` (`src/ledger.js:1`)",
  );
  expect(text).toContain("negative charge");
  expect(text).not.toMatch(/tabs|refund\.test/);

  const hidden = await memory.brief("How does a refund work?", { exclude: (path) => path === "src/send.js" });
  expect(hidden.sections.find(({ name }) => name === "architecture")?.content ?? "").not.toContain("send");
  await memory.close();
});
