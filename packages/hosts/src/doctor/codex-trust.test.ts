import { tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";
import { listUntrustedEvents } from "./codex-trust.js";

/** What Codex gave for this hook. */
const HASH = "sha256:b984af0e80fb62b05c16fea4625aafb5a6c365607dbb75919608dc3c7ff388d9";
const HOOK = { type: "command", command: "gromit hook codex", timeout: 10 };

it("counts a hook as trusted only with the hash that it has now", () => {
  const CODEX_HOME = tempFolder();
  function list(hook, state) {
    writeFiles(CODEX_HOME, {
      "hooks.json": JSON.stringify({ hooks: { PostToolUse: [{ matcher: "Bash", hooks: [hook] }] } }),
      "config.toml": `[hooks.state.'${CODEX_HOME}/hooks.json:post_tool_use:0:0']\n${state}\n`,
    });
    return listUntrustedEvents({ CODEX_HOME });
  }
  const trusted = `trusted_hash = "${HASH}"`;
  expect(list(HOOK, trusted)).toEqual([]);
  for (const [hook, state] of [
    [HOOK, ""],
    [{ ...HOOK, timeout: 5 }, trusted],
    [HOOK, `${trusted}\nenabled = false`],
  ])
    expect(list(hook, state)).toEqual(["PostToolUse"]);
});
