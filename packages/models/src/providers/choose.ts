import { GromitError } from "@gromit/errors";
import type { Environment, ModelOptions, ProviderSettings } from "../contract.js";
import { COMPATIBLE, PROVIDERS, type Provider } from "./providers.js";

/** A local model may read a prompt for minutes. Node's own client gives up at five. */
const TIMEOUT_SECONDS = 280;
const API_VERSION = /\/v\d+(?:(?:alpha|beta)\d*)?$/;

export interface Choice {
  readonly providerName: string;
  readonly provider: Provider;
  readonly name?: string;
  readonly endpoint: string;
  /** Only if the user stated one. */
  readonly contextSize?: number;
  readonly timeoutMs: number;
  readonly fetch: typeof globalThis.fetch;
  /** Throws if one is needed and there is none. A function, so that printing a choice shows no key. */
  key(): string | undefined;
}

type Destination = Pick<Choice, "providerName" | "provider" | "endpoint">;

interface Sources {
  readonly settings: ProviderSettings;
  readonly env: Environment;
  locate(...key: string[]): string;
}

/** Settles which model is meant, and how to reach it. */
export function choose(options: ModelOptions): Choice {
  const { settings = {}, env = {}, fetch = globalThis.fetch } = options;
  const { locate = (...key) => ["provider", ...key].join(".") } = settings;
  const sources = { settings, env, locate };
  const layers = [
    { provider: options.provider, model: options.model, place: "" },
    { provider: env.GROMIT_PROVIDER, model: env.GROMIT_MODEL, place: "GROMIT_PROVIDER: " },
    { provider: settings.default, model: settings.model, place: `${locate("default")}: ` },
  ].map((layer) => ({
    ...layer,
    provider: layer.provider?.trim().toLowerCase(),
    model: layer.model?.trim(),
  }));

  const { provider: providerName, place } = layers.find(({ provider }) => provider) ?? {};
  if (!providerName) throw noProvider(env);
  const known = [...new Set([...Object.keys(PROVIDERS), ...Object.keys(settings.endpoints ?? {})])];
  if (!known.some((name) => name.toLowerCase() === providerName)) {
    throw new GromitError("MODEL_NOT_CONFIGURED", `${place}"${providerName}" is not a provider.`, {
      remedy: `Use ${known.join(", ")}, or give it an address under [provider.endpoints].`,
    });
  }

  const provider = findEntry(PROVIDERS, providerName)?.value ?? COMPATIBLE;
  // A model that was chosen for one provider means nothing to another.
  const named = layers.find((layer) => layer.model && (layer.provider || providerName) === providerName);
  const endpoint = findEndpoint(providerName, provider, sources);
  return {
    providerName,
    provider,
    name: named?.model ?? provider.model,
    endpoint,
    contextSize: findEntry(settings.context_sizes, providerName)?.value,
    timeoutMs: (settings.timeout_seconds ?? TIMEOUT_SECONDS) * 1000,
    // A redirect would carry the key to another host.
    fetch: (url, init) => fetch(url, { ...init, redirect: "manual" }),
    key: () => findKey({ providerName, provider, endpoint }, sources),
  };
}

function findEntry<T>(table: Readonly<Record<string, T>> = {}, name: string) {
  const entry = Object.entries(table).find(([key]) => key.toLowerCase() === name);
  return entry && { key: entry[0], value: entry[1] };
}

/** What the settings say for a provider, with its variables expanded. */
function stated(table: "api_keys" | "endpoints", name: string, { settings, env, locate }: Sources) {
  const entry = findEntry(settings[table], name);
  if (!entry?.value.trim()) return undefined;
  const place = locate(table, entry.key);
  const value = entry.value.replace(/\$\{(\w+)\}/g, (_, variable: string) => {
    if (env[variable]?.trim()) return env[variable];
    throw new GromitError("MODEL_NOT_CONFIGURED", `${place}: the variable ${variable} is not set.`, {
      remedy: "Set it, or change the setting.",
    });
  });
  if (!/^\$[{A-Z_]|\$\{/.test(value)) return { place, value: value.trim() };
  throw invalid(place, `write a variable as \${NAME}`);
}

function fromEnv(variables: readonly string[], env: Environment) {
  const place = variables.find((variable) => env[variable]?.trim());
  return place === undefined ? undefined : { place, value: env[place]?.trim() ?? "" };
}

function findKey(destination: Destination, sources: Sources): string | undefined {
  const { providerName: name, provider } = destination;
  const { keyVariables } = provider;
  const key = stated("api_keys", name, sources) ?? findKeyInEnv(destination, sources.env);
  if (key && /[^!-~]/.test(key.value)) throw invalid(key.place, "a key has no spaces or special characters");
  if (key || keyVariables.length === 0) return key?.value;
  throw new GromitError("MODEL_NOT_CONFIGURED", `There is no key for ${name}.`, {
    remedy: `Set ${keyVariables.join(" or ")}, or ${name} under [provider.api_keys] in the settings.`,
  });
}

/** Throws if the environment names another address for the key than the one that it would go to. */
function findKeyInEnv({ providerName, provider, endpoint }: Destination, env: Environment) {
  const { keyVariables, endpointVariables = [], foreignEndpointVariables = {} } = provider;
  const key = fromEnv(keyVariables, env);
  if (!key) return undefined;
  const meant = fromEnv([...endpointVariables, foreignEndpointVariables[key.place] ?? []].flat(), env);
  const { origin } = new URL(endpoint);
  if (!meant || (URL.canParse(meant.value) && new URL(meant.value).origin === origin)) return key;
  throw new GromitError(
    "MODEL_NOT_CONFIGURED",
    `${key.place} is for the address in ${meant.place}, so it isn't sent to ${origin}.`,
    {
      remedy: `Unset ${meant.place}, or give ${providerName} a key under [provider.api_keys] in the settings.`,
    },
  );
}

function findEndpoint(name: string, provider: Provider, sources: Sources): string {
  const { endpoint, endpointVariables = [], appendsVersion } = provider;
  const inSettings = stated("endpoints", name, sources);
  const given = inSettings ?? fromEnv(endpointVariables, sources.env);
  if (!given) return endpoint;
  // The value is never quoted, since it may hold a key.
  const url = /^https?:\/\//i.test(given.value) && URL.canParse(given.value) && new URL(given.value);
  if (!url) throw invalid(given.place, "it is not an address that starts with http:// or https://");
  if (url.username || url.password || url.search)
    throw invalid(given.place, "an address takes no password or query; a key goes under [provider.api_keys]");
  const path = url.pathname.replace(/(?<!\/)\/+$/, "").replace(/\/chat\/completions$/, "");
  const lacksVersion = path === "" || (appendsVersion && !inSettings && !API_VERSION.test(path));
  return url.origin + path + (lacksVersion ? new URL(endpoint).pathname : "");
}

function invalid(place: string, problem: string): GromitError {
  return new GromitError("SETTINGS_INVALID", `${place}: ${problem}.`, {
    remedy: "Correct it, or remove it.",
  });
}

/** A key alone chooses nothing: only the user says where their code may go. */
function noProvider(env: Environment): GromitError {
  const [example = "ollama"] = Object.entries(PROVIDERS).flatMap(([name, { keyVariables }]) =>
    fromEnv(keyVariables, env) ? name : [],
  );
  return new GromitError("MODEL_NOT_CONFIGURED", "No model provider is chosen.", {
    remedy: `Add \`--provider ${example}\`, set GROMIT_PROVIDER, or set default under [provider] in the settings. There are ${Object.keys(PROVIDERS).join(", ")}.`,
  });
}
