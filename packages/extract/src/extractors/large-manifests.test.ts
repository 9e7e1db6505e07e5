import { expect, it } from "vitest";
import { runExtractors } from "../run-extractors.js";
import { packageJsonExtractor } from "./node/package-json.js";
import { extract } from "./testing.js";

it("follows a long chain of scripts only so far from each", async () => {
  const count = 300;
  const links = Array.from({ length: count }, (_, index) => [`step${index}`, `npm run step${index + 1}`]);
  const scripts = { ...Object.fromEntries(links), [`step${count}`]: "vitest run" };

  const { runs } = await extract({ "package.json": { name: "shop", scripts } });

  expect(runs).toContain("test: npm run step290");
  expect(runs).not.toContain("test: npm run step0");
});

it("reads more requirements than a call can take as arguments", async () => {
  const { facts, warnings } = await extract({ "requirements.txt": `${"six\n".repeat(150_000)}django\n` });
  expect(warnings).toEqual([]);
  expect(facts.map(({ content }) => content).join()).toContain("Django");
});

it("doesn't look through the files of every package for each one", async () => {
  async function countPathReads(packages) {
    let reads = 0;
    const files = Array.from({ length: packages }, (_, index) => ({
      role: "config",
      get path() {
        reads++;
        return `libs/lib${index}/package.json`;
      },
    }));
    const readText = async () => '{ "scripts": { "test": "vitest run" } }';
    const [{ facts }] = await runExtractors([packageJsonExtractor], { repo: { files, readText } });
    expect(facts).toHaveLength(packages);
    return reads;
  }
  expect(await countPathReads(80)).toBeLessThan(5 * (await countPathReads(20)));
});
