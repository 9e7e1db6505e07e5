import { join } from "node:path";
import { CHECKOUT, run } from "@gromit/testing";
import { expect, it } from "vitest";

// In a process of their own, so that a hang can be ended.
it.each(["crashes", "crowd", "machine", "damage", "fuzz", "limits", "secrets"])(
  "mishandles nothing in the short trial of %s",
  async (kind) => {
    const { code, stdout, stderr } = await run([
      "node",
      join(CHECKOUT, "bench/dist/bin.js"),
      "faults",
      kind,
      "--short",
    ]);
    expect([code, stdout + stderr]).toEqual([
      0,
      expect.stringMatching(new RegExp(`\\| ${kind} \\| .* \\| 0 \\|\\n$`)),
    ]);
  },
  240_000,
);
