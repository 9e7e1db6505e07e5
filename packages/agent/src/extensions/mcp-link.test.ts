import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { startProcess } from "@gromit/process/internal";
import { McpServer, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { expect, it, onTestFinished } from "vitest";
import { connectServers } from "../extensions.js";
import { parseMcpConfig } from "../settings.js";

const IMAGE = {
  type: "image",
  mimeType: "image/png",
  data: Buffer.from("89504e470d0a1a0a", "hex").toString("base64"),
};

/** The SDK's own server at `/mcp/`. Any other path redirects to `elsewhere`, or to that. */
async function startServer(elsewhere = "") {
  const keys = [];
  const server = createServer(async (incoming, response) => {
    const { url, method, headers } = incoming;
    keys.push(headers["x-key"]);
    if (url !== "/mcp/") return response.writeHead(307, { location: `${elsewhere}/mcp/` }).end();
    if (method !== "POST") return response.writeHead(405).end();
    const mcp = new McpServer({ name: "web", version: "1" });
    mcp.registerTool("shot", {}, () => ({ content: [{ type: "text", text: "Taken" }, IMAGE] }));
    const transport = new WebStandardStreamableHTTPServerTransport({});
    await mcp.connect(transport);
    const answer = await transport.handleRequest(
      new Request(`http://127.0.0.1${url}`, { method, headers, body: await buffer(incoming) }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { keys, origin: `http://127.0.0.1:${server.address().port}` };
}

async function connect(origin) {
  const warnings = [];
  const web = { type: "http", url: `${origin}/mcp`, headers: { "X-Key": `\${KEY}` } };
  const { tools, close } = await connectServers(parseMcpConfig(JSON.stringify({ mcpServers: { web } })), {
    start: startProcess,
    cwd: ".",
    env: { KEY: "k1" },
    warn: ({ message }) => warnings.push(message),
  });
  onTestFinished(close);
  return { tools, warnings };
}

it("calls a server over HTTP, with a header from the environment", async () => {
  const { origin, keys } = await startServer();
  const { tools, warnings } = await connect(origin);
  expect([warnings, tools.map(({ name }) => name)]).toEqual([[], ["mcp__web__shot"]]);
  expect(await tools[0].prepare({}).run()).toMatchObject({
    text: "Taken\n[an image]",
    images: [{ data: IMAGE.data }],
  });
  expect([...new Set(keys)]).toEqual(["k1"]);
});

it("sends no header on to another server", async () => {
  const other = await startServer();
  const { tools, warnings } = await connect((await startServer(other.origin)).origin);
  expect([tools, other.keys, warnings]).toEqual([
    [],
    [],
    [expect.stringContaining(`redirects to ${other.origin}`)],
  ]);
});

it("refuses a server with both a command and an address", () => {
  expect(() => parseMcpConfig('{"mcpServers": {"a": {"command": "x", "url": "http://127.0.0.1/"}}}')).toThrow(
    "either a command or a url",
  );
});
