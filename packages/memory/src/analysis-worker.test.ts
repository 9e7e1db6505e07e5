import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { createLanguageTable } from "@gromit/outline";
import { openRepo } from "@gromit/repo";
import { CHECKOUT, createTestRepo, SHOP } from "@gromit/testing";
import { expect, it } from "vitest";
import { divideJobs } from "./analysis/job-queues.js";

it("scans files as a snapshot does, indexes them without reading them again, and ends", async () => {
  const { root } = createTestRepo({ ...SHOP, "bin/serve": "#!/usr/bin/env ruby\ndef serve\nend\n" });
  const repo = await openRepo(root, { env: process.env });
  const { files, paths, file } = await repo.snapshot({ languages: createLanguageTable() });
  const built = join(CHECKOUT, "packages/memory/dist/analysis-worker.js");
  const worker = new Worker(built, { workerData: root, execArgv: [] });
  const ended = once(worker, "exit");

  const { port1: ownPort, port2: port } = new MessageChannel();
  worker.postMessage({ paths, port }, [port]);
  const [rows] = await once(ownPort, "message");
  expect(rows.map((row) => row.file)).toEqual(files);

  rmSync(join(root, "bin/serve"));
  worker.postMessage({
    queues: divideJobs([{ ...file("bin/serve"), key: "script", needsOutline: true }], 1),
  });
  const [{ outlines }] = await once(worker, "message");
  expect(outlines.get("script")).toContain('"serve"');
  expect(await ended).toEqual([0]);
});
