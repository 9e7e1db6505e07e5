import { existsSync } from "node:fs";
import { connect } from "@gromit/plan-server";
import { HAS_TMUX, openTerminal, SHOP } from "@gromit/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { CAP, DEADLINE, PATCHES, PLAN, RETRY, setUp } from "../testing.js";

const file = (path, reason, lod = "file") => ({ kind: "file", path, reason, lod });

describe.runIf(HAS_TMUX)("in a terminal", () => {
  it("takes a three-file change from objective to commit, at 80 by 24", async () => {
    const failures = [];
    let challenges = 0;
    function answer(operation, { node, nodes, failure }) {
      if (operation === "generate-domain") return { candidates: [DEADLINE] };
      if (operation === "challenge-domain")
        return challenges++ > 0 ? { kind: "accept" } : { kind: "missing-candidate", candidate: CAP };
      if (operation === "refine-node" && node.path === RETRY)
        return ["import", "loop"].map((reason) => ({ kind: "hunk", reason }));
      if (operation === "refine-node")
        return [
          file(RETRY, "Stop", "hunk"),
          file("src/net/limits.js", "limits"),
          file("test/retry.test.js", "test"),
        ];
      const flawed = { test: "@@\n-invented\n", limits: PATCHES.limits.replace("MOST", "LEAST") };
      if (operation === "draft-patches")
        return nodes.map(({ nodeId, reason }) => ({ nodeId, patch: flawed[reason] }));
      if (operation === "draft-patch")
        return flawed[node.reason] ?? `${PATCHES[node.reason]}Assumption: it is wanted`;
      failures.push([node.reason, failure]);
      return node.reason === "loop"
        ? PATCHES.loop.replace("-    } catch {", "-    } catch (edited) {")
        : PATCHES[node.reason];
    }
    const { place, write, read, git } = await setUp({ answer });
    const { shows, press, type, submit, screen, exits } = openTerminal(PLAN, place);

    await shows("What should change?");
    type("Make retries stop");
    press("Enter");
    expect(await shows("Choose an approach with /1 to /2")).toMatch(
      /1 {2}Use a deadline.*2 {2}Cap the attempts/s,
    );
    submit("/2");
    expect(await shows("/develop drafts the rest")).toMatch(/limits\.js +to do/);
    submit("/develop");
    const drafted = await shows("All drafted");
    expect(drafted).toMatch(
      /gromit-plan(?=.*@@ loop +ready).*Assumption: it is wanted.*\+import \{ MOST \}.*Socket: /s,
    );
    expect(screen("-e")).toContain("\u001b[32m+import");
    expect(failures.splice(0)).toEqual([["test", expect.stringContaining('not in the file: "invented"')]]);

    write({ [RETRY]: SHOP[RETRY].replace("catch {", "catch (edited) {") });
    git("commit", "--all", "--message", "Name the error");
    write({ [RETRY]: `// Mine.\n${read(RETRY)}`, "AGENTS.md": "Staged.\n" });
    git("add", "AGENTS.md");
    expect((await shows(/@@ loop +stale/)).match(/stale│/g)).toHaveLength(1);
    submit("/develop");
    await shows(/@@ loop +ready.*All drafted/s);
    expect(failures.splice(0)).toEqual([["loop", expect.stringContaining("edited since")]]);

    for (const outcome of ["the patches were repaired", "Verified."]) {
      submit("/verify");
      await shows(/\$ npm test.*Run these on a patched copy\?/s);
      press("Down", "Enter");
      await shows(outcome);
    }
    expect(failures).toContainEqual(["limits", expect.stringContaining("export named 'MOST'")]);
    expect(read(RETRY)).not.toContain("MOST");

    submit("/apply");
    await shows("Apply the patches");
    press("Down", "Enter");
    await shows("Applied 3 files");
    submit("/commit");
    await shows("Commit> Make retries stop");
    press("Enter");
    await shows(/Make retries stop.*Commit with this message\?/s);
    press("Down", "Enter");
    await shows("Committed ");
    expect(read(RETRY)).toMatch(/^\/\/ Mine.*import \{ MOST \}.*attempt === MOST/s);
    expect(git("show", `HEAD:${RETRY}`)).toMatch(/^import \{ backoff \}.*attempt === MOST/s);
    expect(git("status", "--porcelain")).toBe(`M  AGENTS.md\n M ${RETRY}`);
    submit("/quit");
    await exits(0);
  });

  it("adopts a single approach, routes messages, and cancels", async () => {
    const readings = [
      { intent: "develop", instruction: "Add jitter" },
      { intent: "explain", instruction: "Is there jitter?" },
    ];
    const answers = {
      "generate-domain": [CAP],
      "challenge-domain": { kind: "accept" },
      "refine-node": [file(RETRY, "Stop")],
      "route-message": { readings },
      "explain-project": "There is \u001b[2Jnone.",
      "draft-patch": new Promise(() => {}),
    };
    const { place } = await setUp({ answer: (operation) => answers[operation] });
    const { shows, press, type, submit } = openTerminal([...PLAN, "Make retries stop"], {
      ...place,
      columns: 140,
      rows: 40,
    });
    await shows(/Approach: Cap the attempts.*develop drafts the rest/s);
    type("jitter?");
    press("Enter");
    await shows(/Which did you mean.*develop: Add jitter/s);
    press("Down", "Down", "Enter");
    await shows("There is \\u001b[2Jnone.");
    submit("/develop");
    await shows(`Drafting ${RETRY}`);
    press("Escape");
    await shows("Cancelled.");
    submit("/reject");
    await shows("Reject which");
    press("Down", "Enter");
    await shows("Rejected: Cap the attempts");
    submit("/develop");
    await shows("is the rejected approach");
  });

  it("shows what a follow-up and a rename leave open, and adds, includes and drops files", async () => {
    const answers = {
      "route-message": { intent: "develop", instruction: "Publish it" },
      "revise-plan": { changes: [], note: "Nothing publishes." },
      "draft-patch":
        '@@\n-import { backoff } from "./backoff.js";\n+import { wait as backoff } from "./backoff.js";\n',
    };
    const shop = await setUp({ answer: (operation) => answers[operation] });
    const line = SHOP["src/net/backoff.js"];
    await shop.planned({ "src/net/backoff.js": `@@\n-${line}+${line.replace("backoff", "wait")}` });
    const { shows, press, submit } = openTerminal([...PLAN, "--open", "t", "publish it too"], shop.place);
    expect(await shows("Not met: 1 request")).toMatch(
      /\[1 open request, 2 open uses\](?=.*retry\.js +2 uses).*Nothing\W+publishes/s,
    );
    submit("/dismiss");
    await shows("Dismiss which?");
    press("Down", "Enter");
    await shows("Not mended: 2 uses");
    submit("/include");
    expect(await shows("All drafted")).toMatch(/backoff\.js +ready.*retry\.js +ready/s);

    submit("/add");
    await shows("Add>");
    submit("src/limits.js: Hold the limit");
    await shows(/limits\.js +to do.*Added/s);
    submit("/drop");
    expect(await shows("Dropped src/limits.js")).toMatch(/▾ \. +ready/);
    submit("/add");
    await shows("Add>");
    submit(`${RETRY}: Log it`);
    expect(await shows("/develop revises it")).toMatch(/retry\.js +to revise/);
  });

  it("shows live what a client does through its socket, and reopens a saved plan with no model", async () => {
    const shop = await setUp();
    await shop.planned({ [RETRY]: PATCHES.loop });
    const { shows, press, submit, exits } = openTerminal([...PLAN, "--no-model"], shop.place);
    const [, path] = /Socket: (\S+)/.exec(await shows("Socket: "));
    const client = await connect(path);
    onTestFinished(client.close);
    const { id: taskId } = await client.call("task/start", { objective: "From outside" });
    await client.call("domain/propose", {
      taskId,
      expectedRevision: 0,
      nodeId: "root",
      candidates: [CAP, DEADLINE],
    });
    await shows(/From outside.*2 {2}Use a deadline/s);

    submit("/help");
    await shows(/verify on a scratch copy.*more lines/s);
    press("NPage");
    await shows("/quit");
    submit("/open");
    await shows("Open which plan?");
    press("Down", "Down", "Enter");
    await shows(/retry\.js +ready/);
    press("Down");
    await shows(/> ▾ src/);
    submit("/lock");
    await shows(/src\/ +locked.*retry\.js +locked/s);
    expect((await client.call("initialize")).activeTaskId).toBe("t");
    submit("/quit");
    await exits(0);
    expect(existsSync(path)).toBe(false);
  });
});
