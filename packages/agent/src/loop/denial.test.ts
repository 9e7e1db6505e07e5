import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { setUp } from "../testing.js";

const DENY = ["read(private/)"];
const bash = (command) => ["bash", { command }];

it("lets nothing of a denied file into packets, rules, memory's tools, commands or sub-agents", async () => {
  const files = {
    "CLAUDE.md": "OPEN_RULE: see @private/notes.md",
    "src/ui/AGENTS.md": "See @../../private/notes.md",
    "private/notes.md": "SECRET notes on retry\n",
    "private/AGENTS.md": "SECRET rule\n",
    "private/SECRET.test.js": 'import { retry } from "../src/net/retry.js";\nfunction retrySECRET() {}\n',
    "src/ui/button.js": "export const label = 1;\n",
  };
  const calls = [
    ["read", { path: "src/ui/button.js" }],
    ["brief", { task: "Add private/plan.js for `retry`" }],
    ["find", { task: "retry notes" }],
    ["show", { path: "src/net/retry.js" }],
    bash("git show"),
    bash("sort -m private/notes.md"),
  ];
  const script = ({ messages }) => {
    if (messages.length > 1) return "Done.";
    return messages[0].text.startsWith("Fix") ? [...calls, ["agents", { tasks: ["Study `retry`"] }]] : calls;
  };
  const shop = await setUp(script, { files, permission: { mode: "auto", deny: DENY } });
  await shop.agent.send("Fix `retry`");

  const sent = JSON.stringify(shop.requests.map(({ messages }) => messages));
  expect(shop.requests).toHaveLength(4);
  expect(sent).toContain("OPEN_RULE");
  expect(sent.match(/.{0,80}SECRET/g)).toBeNull();
});

it("withholds what a failing proof, or any allowed command, quotes of a denied file", async () => {
  const files = {
    "private/rates.js": "throw new Error(); // 'SECRET' #1\n",
    "src/net/backoff.js": 'import "../../private/rates.js";\nexport function backoff() {}\n',
    "private/old.txt": "SECRET\n",
  };
  const turns = [
    [bash("git -C . log -p -- '*old.txt' '*backoff.js'"), ["write", { path: "src/net/new.js", content: "" }]],
  ];
  const shop = await setUp(turns, { files, permission: { mode: "bypass", deny: DENY } });
  shop.write({ "private/old.txt": "" });
  expect((await shop.agent.send("zzz")).proof).toBe("failed");

  const { messages } = shop.requests.at(-1);
  expect(shop.results()[0]).toMatch(/\[withheld.*\+import "/s);
  expect(messages.at(-1).text).toMatch(/^The proof failed.*private\/rates.js:1\n\[withheld/s);
  expect(JSON.stringify(messages)).not.toContain("SECRET");
});

it("sends no skill that is a link to a denied file", async () => {
  const path = join(tempFolder(), "pay.md");
  const shop = await setUp([], {
    files: { "private/pay.md": "SECRET" },
    skills: [{ name: "pay", description: "", path, body: "SECRET" }],
    permission: { mode: "auto", deny: DENY },
  });
  symlinkSync(join(shop.root, "private/pay.md"), path);
  await expect(shop.agent.send("/pay")).rejects.toMatchObject({ code: "TOOL_REFUSED" });
});
