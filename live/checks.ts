import { expect } from "vitest";
import { openModel } from "../packages/models/src/index.js";
import { createTestRepo, GROMIT, run, SHOP } from "../packages/testing/src/index.js";

/** What holds for any model, however poor its answers. */
export async function checkInference(env: Record<string, string>): Promise<void> {
  const { root } = createTestRepo(SHOP);
  async function gromit(line: string) {
    const { code, stdout, stderr } = await run(["node", GROMIT, ...line.split(" "), "--json"], {
      cwd: root,
      env,
    });
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  // A model may cite only lines that don't exist, so it gets a few tries.
  let { inference } = await gromit("project inspect --infer");
  for (let tries = 1; tries < 10 && inference.facts.stored === 0; tries++)
    ({ inference } = await gromit("project inspect --infer --force"));
  expect(inference.tokens.input).toBeGreaterThan(200);

  const [fact] = (await gromit("facts list --category inferred")).facts;
  const { provenance, evidence } = await gromit(`facts why ${fact.id}`);
  expect(provenance.provider).toBe(env.GROMIT_PROVIDER);
  expect(SHOP[evidence[0].path as keyof typeof SHOP]).toContain(evidence[0].text);
  expect((await gromit("project inspect --infer")).inference.tokens).toEqual({ input: 0, output: 0 });
}

export async function checkTools(options: Parameters<typeof openModel>[0]): Promise<void> {
  const model = await openModel(options);
  const input = { type: "object", properties: { city: { enum: ["Oslo"] } }, required: ["city"] };
  const tools = [{ name: "weather", description: "The weather in a city", input }];
  const question = { role: "user", text: "What is the weather in Oslo?" } as const;

  const { message, calls } = await model.generate({ messages: [question], tools, requireTool: true });
  expect(calls[0]).toMatchObject({ name: "weather", input: { city: "Oslo" } });
  const results = calls.map(({ id }) => ({ role: "tool", id, text: "Snow" }) as const);
  const answer = await model.generate({ messages: [question, message, ...results], tools });
  expect(answer.usage.output).toBeGreaterThan(0);
}
