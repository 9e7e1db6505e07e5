import { GromitError } from "@gromit/errors";
import * as z from "zod";
import { explain } from "../failures/explain.js";
import type { Choice } from "./choose.js";
import { PROVIDERS, type Provider } from "./providers.js";
import type { Wire } from "./wire-fallback.js";

const TIMEOUT_MS = 10_000;
const MODELS = z.object({ data: z.array(z.object({ id: z.string() })) });
const PROPS = z.object({ default_generation_settings: z.object({ n_ctx: z.int().positive() }) });

export interface Target extends Choice {
  readonly id: string;
  readonly name: string;
  readonly contextSize: number;
  /** Always the same wire, which remembers what its server speaks. */
  connect(): Promise<Wire>;
}

/** Asks the server for what neither the user nor the table says. */
export async function discover(choice: Choice): Promise<Target> {
  const { provider, endpoint, fetch } = choice;
  const name = choice.name ?? (await findOnlyModel(choice));
  const contextSize =
    choice.contextSize ?? (await fetchContextSize(choice)) ?? lookUpContextSize(provider, name);
  let wire: Promise<Wire> | undefined;
  function connect() {
    wire ??= provider.connect({ name, key: choice.key(), endpoint, fetch });
    return wire;
  }
  return { ...choice, id: `${choice.providerName}/${name}`, name, contextSize, connect };
}

function lookUpContextSize({ contextSize, largerContext }: Provider, name: string): number {
  return largerContext?.names.test(name) ? largerContext.size : contextSize;
}

export async function fetchModelNames(choice: Choice): Promise<string[]> {
  const listed = MODELS.safeParse(await get(choice, `${choice.endpoint}/models`)).data?.data ?? [];
  return listed.map(({ id }) => id);
}

async function findOnlyModel(choice: Choice): Promise<string> {
  const names = await fetchModelNames(choice);
  if (names[0] && names.length === 1) return names[0];
  const problem = names.length === 0 ? "lists no model" : `has ${names.length} models`;
  throw new GromitError("MODEL_NOT_CONFIGURED", `The server at ${choice.endpoint} ${problem}.`, {
    remedy: `Name one with --model${names.length > 0 ? `, such as ${names.slice(0, 3).join(", ")}` : ""}.`,
  });
}

async function fetchContextSize(choice: Choice): Promise<number | undefined> {
  if (choice.provider !== PROVIDERS.llamacpp) return undefined;
  // A server that is down is reported by the first request that needs it.
  const props = await get(choice, `${choice.endpoint.replace(/\/v1$/, "")}/props`).catch(() => undefined);
  return PROPS.safeParse(props).data?.default_generation_settings.n_ctx;
}

export async function get(choice: Choice, url: string, body?: object): Promise<unknown> {
  const key = choice.key();
  const about = { ...choice, id: choice.providerName, key };
  try {
    const response = await choice.fetch(url, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: key ? { authorization: `Bearer ${key}` } : {},
      signal: AbortSignal.timeout(Math.min(TIMEOUT_MS, choice.timeoutMs)),
    });
    if (response.ok) return await response.json().catch(() => undefined);
    throw { statusCode: response.status, responseBody: await response.text() };
  } catch (error) {
    throw explain(error, about);
  }
}
