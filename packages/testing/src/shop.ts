/** A small project with three unrelated parts. Its tests run under `node --test`. */
export const SHOP = {
  "package.json": JSON.stringify({
    name: "shop",
    description: "Sells things.",
    type: "module",
    scripts: { test: "node --test" },
  }),
  "AGENTS.md": "Write small commits.\n",
  "src/net/AGENTS.md": "Every request needs a timeout.\n",
  "src/net/retry.js": `import { backoff } from "./backoff.js";

/** Calls again until it succeeds. */
export async function retry(call) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await call();
    } catch {
      await backoff(attempt);
    }
  }
}
`,
  "src/net/backoff.js":
    "export const backoff = (attempt) => new Promise((done) => setTimeout(done, 2 ** attempt));\n",
  "src/billing/AGENTS.md": "Money is counted in cents.\n",
  "src/billing/invoice.js": `import { retry } from "../net/retry.js";

export function invoiceTotal(lines) {
  return lines.reduce((sum, { price }) => sum + price, 0);
}

export const sendInvoice = (mail) => retry(mail);
`,
  "src/ui/theme.js": 'export const palette = { accent: "teal" };\n',
  "test/retry.test.js": `import test from "node:test";
import { retry } from "../src/net/retry.js";

test("retry resolves", () => retry(() => 1));
`,
  "test/theme.test.js": `import test from "node:test";
import "../src/ui/theme.js";

test("theme loads", () => {});
`,
  "docs/plan.md": `# Plan

## Tasks

- [ ] T001 Change the accent of the palette
- [ ] T002 Stop retries after five attempts
  - Acceptance: the sixth call never happens
`,
};
