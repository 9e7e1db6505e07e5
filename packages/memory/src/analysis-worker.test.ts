import { once } from "node:events";
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { createLanguageTable } from "@gromit/outline";
import { openRepo } from "@gromit/repo";
import { CHECKOUT, createTestRepo, SHOP } from "@gromit/testing";
import { expect, it } from "vitest";

it("scans files as a snapshot does, once it is built", async () => {
  const { root } = createTestRepo({ ...SHOP, "bin/serve": "#!/usr/bin/env ruby\n" });
  const repo = await openRepo(root, { env: process.env });
  const { files, paths } = await repo.snapshot({ languages: createLanguageTable() });

  const { port1: ownPort, port2: port } = new MessageChannel();
  const built = join(CHECKOUT, "packages/memory/dist/analysis-worker.js");
  await once(
    new Worker(built, { workerData: { root, paths, port }, transferList: [port], execArgv: [] }),
    "exit",
  );
  expect(receiveMessageOnPort(ownPort).message.map(({ file }) => file)).toEqual(files);
});
