import { listSignatures, startModelServer, withBoundThinking } from "@gromit/testing";
import { expect, it } from "vitest";
import { openModel } from "../index.js";

const TOOLS = [{ name: "read", description: "Reads a file", input: { type: "object" } }];

it.each([
  ["nothing", () => {}, [2, 3]],
  ["the start", (request) => request.messages.splice(0, 3, { role: "user", text: "A summary" }), [0, 1]],
  ["a result", (request) => Object.assign(request.messages[2], { text: "Shortened" }), [1, 2]],
  ["the tools", (request) => request.tools.push({ ...TOOLS[0], name: "grep" }), [0, 1]],
  ["the system prompt", (request) => Object.assign(request, { system: "Be thorough" }), [0, 1]],
])("sends Anthropic only the thinking that is still valid when %s has changed", async (_, change, counts) => {
  const { url, requests } = await startModelServer(
    withBoundThinking((_, count) => ({ calls: [{ id: `c${count}`, name: "read", input: {} }] })),
  );
  const env = { ANTHROPIC_BASE_URL: `${url}/team`, ANTHROPIC_API_KEY: "k" };
  const model = await openModel({ provider: "anthropic", env });
  const request = { system: "Be brief", tools: [...TOOLS], messages: [{ role: "user", text: "Hello" }] };

  for (let turn = 0; turn < 4; turn++) {
    if (turn === 2) change(request);
    const { message, calls } = await model.generate(request);
    request.messages.push(JSON.parse(JSON.stringify(message)), {
      role: "tool",
      id: calls[0].id,
      text: "A file",
    });
  }
  const sent = requests.map(({ body }) => JSON.parse(body).messages.flatMap(listSignatures).length);
  expect(sent).toEqual([0, 1, ...counts]);
  expect(requests[0].path).toBe("/team/v1/messages");
});
