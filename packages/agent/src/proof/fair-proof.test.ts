import { SHOP } from "@gromit/testing";
import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const RETRY = "src/net/retry.js";
const TASK = "Reword the comment of `retry`";
const change = (old, replacement) => ["edit", { path: RETRY, old, new: replacement }];
const [COMMENT, BREAK] = [change("succeeds", "works"), change("return await call();", "return 0;")];
const CHECK = `import { retry } from "./src/net/retry.js";
import { existsSync } from "node:fs";
const failures = [existsSync("broken") && "FAIL old (3 ms) " + process.env.CI, (await retry(() => 1)) !== 1 && "FAIL result"].filter(Boolean);
console.log(failures.join("\\n"));
process.exitCode = failures.length > 0 ? 1 : 0;
`;

async function setUpDeclared(script, files = {}) {
  const shop = await setUp(script, {
    files: { "check.js": CHECK, ...files },
    hasBaseline: true,
    isSaved: true,
  });
  await shop.memory.commands.set("test", "node check.js");
  const listProofs = () =>
    shop.events.flatMap(({ type, id, input }) =>
      type === "tool_call" && id.startsWith("proof") ? input.command : [],
    );
  return { ...shop, listProofs, lastWords: () => shop.requests.at(-1).messages.at(-1).text };
}

it("runs the declared command, and doesn't blame the agent for the user's uncommitted failure", async () => {
  const shop = await setUpDeclared([[COMMENT]]);
  shop.write({ broken: "" });
  expect(await shop.agent.send(TASK)).toMatchObject({ proof: "not_run", unverified: "failed_before" });
  expect([shop.listProofs(), shop.lastWords()]).toEqual([
    ["node check.js"],
    expect.stringContaining("in the same way without"),
  ]);
  expect([shop.rewards, shop.read(RETRY)]).toEqual([[1], SHOP[RETRY].replace("succeeds", "works")]);
});

it("finds the agent's own failure beside an older one", async () => {
  const shop = await setUpDeclared([[BREAK]], { broken: "" });
  expect((await shop.agent.send(TASK)).proof).toBe("failed");
  expect(shop.lastWords()).toContain("New lines:\nFAIL result\n\n");
});

it("runs no proof for a question after a failure, and still blames an earlier prompt's change", async () => {
  const shop = await setUpDeclared([[BREAK], "Done.", "I can't.", "Because.", [COMMENT]]);
  expect((await shop.agent.send(TASK)).proof).toBe("failed");
  const again = await shop.open({ resume: shop.agent.session });
  expect([(await again.send("Why did it fail?")).proof, shop.listProofs().length]).toEqual([null, 1]);

  expect((await again.send(TASK)).proof).toBe("failed");
  expect(shop.lastWords()).toContain("it passes without your changes");
});

it("runs no second proof after a call that was refused", async () => {
  const shop = await setUpDeclared([[BREAK], "Done.", [["write", { path: ".env", content: "" }]]]);
  expect([(await shop.agent.send(TASK)).proof, shop.listProofs().length]).toEqual(["failed", 1]);
});

it("shows leftovers once before it is done, even if the proof passes", async () => {
  const rename = ["edit", { path: "src/billing/invoice.js", old: "invoiceTotal", new: "sumLines" }];
  const files = {
    "src/ui/bill.js": 'import { invoiceTotal } from "../billing/invoice.js";\ninvoiceTotal([]);\n',
  };
  const shop = await setUpDeclared([[rename]], files);
  expect((await shop.agent.send("Rename `invoiceTotal`")).proof).toBe("passed");
  expect([shop.requests.length, shop.lastWords()]).toEqual([
    3,
    expect.stringContaining("`src/ui/bill.js:2` still uses `invoiceTotal`"),
  ]);
});

it("excuses no failure by a build that has the agent's change, and sees leftovers after a commit", async () => {
  const files = { ".gitignore": "dist\n", "check.js": 'import { retry } from "./dist/retry.js";\n' };
  const build = "cp -r src/net/. dist && git -c user.name=A -c user.email=a@example.com commit -qam Rename";
  const shop = await setUpDeclared(
    [[change("function retry", "function again"), ["bash", { command: build }]]],
    files,
  );
  expect((await shop.agent.send(TASK)).proof).toBe("failed");
  expect(shop.lastWords()).toMatch(/^The proof failed. Fix it, or.*still uses `retry`/s);
});
