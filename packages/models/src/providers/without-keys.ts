import type { Environment, ProviderSettings } from "../contract.js";
import { PROVIDERS } from "./providers.js";

/** An environment for programs that a model starts, without the variables that hold the providers' keys. */
export function withoutKeys(env: Environment, { api_keys = {} }: ProviderSettings = {}): Environment {
  const named = Object.values(api_keys).flatMap((value) =>
    [...value.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => name),
  );
  const secret = new Set([...named, ...Object.values(PROVIDERS).flatMap(({ keyVariables }) => keyVariables)]);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !secret.has(name)));
}
