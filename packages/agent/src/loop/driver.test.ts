import { ModelError } from "@gromit/models";
import { createRouter } from "@gromit/router";
import { expect, it } from "vitest";
import { openDriver } from "./driver.js";

it.each([
  ["MODEL_CUT_OFF", 1, 3],
  ["MODEL_RATE_LIMITED", 1, 4],
  ["MODEL_RATE_LIMITED", 600_000, 1],
  ["MODEL_KEY_REFUSED", undefined, 1],
])(
  "with one model, meets %s and a wait of %s ms with %i tries, and lets the user try again",
  async (code, retryAfterMs, tries) => {
    let calls = 0;
    const generate = () => Promise.reject(new ModelError(code, `Try ${++calls}.`, { retryAfterMs }));
    const router = createRouter({
      arms: [{ id: "only", contextSize: 8000, tools: true, cost: 0, open: async () => ({ generate }) }],
    });
    const driver = await openDriver(router, { kind: "general", tokens: () => 0, emit() {}, retryForMs: 20 });
    await expect(driver.generate({ messages: [] })).rejects.toMatchObject({ code, message: `Try ${tries}.` });
    expect(await router.pick({ kind: "general" })).toBeDefined();
  },
);
