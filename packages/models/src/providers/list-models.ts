import * as z from "zod";
import type { ChoiceOptions } from "../contract.js";
import { choose } from "./choose.js";
import { fetchModelNames, get } from "./discover.js";
import { PROVIDERS } from "./providers.js";

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
/** Ollama passes these on to its makers' servers. */
const CLOUD_MODEL = /[:-]cloud$/i;
const TAGS = z.object({
  models: z.array(z.object({ name: z.string(), remote_host: z.string().optional() })),
});
const SHOWN = z.object({ capabilities: z.array(z.string()) });

/** Whether requests stay on this machine. A hosted provider at a local address is taken for a proxy. It sends nothing. */
export function isLocalProvider(options: ChoiceOptions): boolean {
  const { provider, endpoint, name = "" } = choose(options);
  return (
    provider.keyVariables.length === 0 && LOOPBACK.test(new URL(endpoint).hostname) && !CLOUD_MODEL.test(name)
  );
}

/** The models that a server runs itself. Only Ollama says which can call tools, so the others are taken to. */
export async function listModels(options: ChoiceOptions): Promise<{ name: string; tools: boolean }[]> {
  const choice = choose(options);
  if (choice.provider !== PROVIDERS.ollama)
    return (await fetchModelNames(choice)).map((name) => ({ name, tools: true }));

  const api = `${choice.endpoint.replace(/\/(?:v1|api)$/, "")}/api`;
  const listed = TAGS.safeParse(await get(choice, `${api}/tags`)).data?.models ?? [];
  const own = listed.filter(({ name, remote_host }) => !remote_host && !CLOUD_MODEL.test(name));
  return Promise.all(
    own.map(async ({ name }) => {
      const shown = SHOWN.safeParse(await get(choice, `${api}/show`, { model: name })).data;
      return { name, tools: shown?.capabilities.includes("tools") ?? true };
    }),
  );
}
