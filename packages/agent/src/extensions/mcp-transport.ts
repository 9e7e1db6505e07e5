import type { Running } from "@gromit/process/contract";
import { parseLooseJson } from "@gromit/text/internal";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";

const MAX_MESSAGE = 16 * 1024 * 1024;
const MAX_STARTS_TRIED = 20;

/** Over a server's standard streams. The SDK's own loses a reply that follows noise on the same line. */
export function createTransport(server: Running, onNoise: (text: string) => void): Transport {
  function take(line: string): void {
    const starts = [...line.matchAll(/\{\s*"/g)].slice(0, MAX_STARTS_TRIED);
    for (const { index } of starts) {
      const message = Object(parseLooseJson(line.slice(index)));
      if (message.jsonrpc !== "2.0") continue;
      if (line.slice(0, index).trim()) onNoise(line.slice(0, index));
      transport.onmessage?.(message as JSONRPCMessage);
      return;
    }
    if (line.trim()) onNoise(line);
  }

  async function listen(): Promise<void> {
    let unfinished = "";
    for await (const chunk of server.stdout) {
      const [first = "", ...rest] = chunk.split("\n");
      const lines = [unfinished + first, ...rest];
      unfinished = lines.pop() ?? "";
      if (unfinished.length > MAX_MESSAGE) return onNoise("a line of over 16 MiB");
      for (const line of lines) take(line);
    }
  }

  const transport: Transport = {
    async start() {
      // However its output ends, the calls that are waiting must fail.
      void listen()
        .catch(() => {})
        .then(server.stop)
        .then(() => transport.onclose?.());
    },
    send: async (message) => server.write(`${JSON.stringify(message)}\n`),
    close: server.stop,
  };
  return transport;
}
