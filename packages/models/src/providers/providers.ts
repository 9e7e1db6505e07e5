import type { SharedV3ProviderOptions } from "@ai-sdk/provider";
import { ollamaFetch } from "./ollama.js";
import { type Wire, withFallback } from "./wire-fallback.js";

export interface Connection {
  readonly name: string;
  readonly key: string | undefined;
  readonly endpoint: string;
  readonly fetch: typeof globalThis.fetch;
}

interface Call {
  /** The output's schema is one that a strict mode accepts. */
  readonly isStrict: boolean;
  readonly contextSize: number;
  readonly maxTokens: number;
  readonly temperature?: number;
}

export interface Provider {
  readonly endpoint: string;
  /** The variables that name another endpoint. A key that was meant for that must not go elsewhere. */
  readonly endpointVariables?: readonly string[];
  /** The vendor's own clients add the API's version to whatever path those variables have. */
  readonly appendsVersion?: boolean;
  /** By a key's variable: one that names its address, where another API than ours is spoken. */
  readonly foreignEndpointVariables?: Readonly<Record<string, string>>;
  /** With none, it needs no key. */
  readonly keyVariables: readonly string[];
  readonly model?: string;
  /** What all of its current models have. */
  readonly contextSize: number;
  /** What the models with these names have instead. */
  readonly largerContext?: { readonly names: RegExp; readonly size: number };
  /** It refuses signed reasoning once the system prompt, the tools or an earlier message has changed. */
  readonly bindsReasoning?: boolean;
  /** The ids of tool calls that it accepts, if it is particular. */
  readonly callId?: RegExp;
  /** Unless told otherwise, it makes every field of a tool's input required. */
  readonly isStrictByDefault?: boolean;
  /** It caches a prompt only up to a part with this on it. */
  readonly cacheMark?: SharedV3ProviderOptions;
  /** Each loads its own package, so that the others cost nothing. */
  connect(connection: Connection): Promise<Wire>;
  options?(call: Call): SharedV3ProviderOptions;
}

const OPENAI = "https://api.openai.com/v1";

const toSettings = ({ key, endpoint, fetch }: Connection) => ({ apiKey: key, baseURL: endpoint, fetch });

export const COMPATIBLE: Provider = {
  endpoint: "http://localhost/v1",
  keyVariables: [],
  contextSize: 32_768,
  async connect(connection) {
    const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
    // Without these two, the schema isn't sent and usage isn't asked for.
    const asks = { supportsStructuredOutputs: true, includeUsage: true };
    return createOpenAICompatible({ name: "server", ...asks, ...toSettings(connection) })(connection.name);
  },
  options: ({ isStrict }) => ({ server: { strictJsonSchema: isStrict } }),
};

export const PROVIDERS: Readonly<Record<string, Provider>> = {
  anthropic: {
    endpoint: "https://api.anthropic.com/v1",
    endpointVariables: ["ANTHROPIC_BASE_URL"],
    appendsVersion: true,
    keyVariables: ["ANTHROPIC_API_KEY"],
    model: "claude-sonnet-5-5",
    contextSize: 200_000,
    largerContext: { names: /^claude-(?:(?:sonnet|opus)-(?:4-[6-9]|5)|fable-5|mythos-5)/, size: 1_000_000 },
    bindsReasoning: true,
    cacheMark: { anthropic: { cacheControl: { type: "ephemeral" } } },
    connect: async (connection) =>
      (await import("@ai-sdk/anthropic")).createAnthropic(toSettings(connection))(connection.name),
  },

  openai: {
    endpoint: OPENAI,
    endpointVariables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"],
    keyVariables: ["OPENAI_API_KEY"],
    model: "gpt-5.5",
    isStrictByDefault: true,
    contextSize: 128_000,
    // What they take as input. The rest of their window is kept for the reply.
    largerContext: { names: /^gpt-5(?!.*-(?:chat|spark))/, size: 272_000 },
    async connect(connection) {
      const openai = (await import("@ai-sdk/openai")).createOpenAI(toSettings(connection));
      // The newest models refuse tools in Chat Completions, but many proxies have nothing else.
      const responses = openai.responses(connection.name);
      return connection.endpoint === OPENAI
        ? responses
        : withFallback(responses, openai.chat(connection.name));
    },
    options: ({ isStrict }) => ({ openai: { store: false, strictJsonSchema: isStrict } }),
  },

  google: {
    endpoint: "https://generativelanguage.googleapis.com/v1beta",
    endpointVariables: ["GOOGLE_GEMINI_BASE_URL"],
    appendsVersion: true,
    foreignEndpointVariables: { GOOGLE_API_KEY: "GOOGLE_VERTEX_BASE_URL" },
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    model: "gemini-flash-latest",
    contextSize: 1_000_000,
    connect: async (connection) =>
      (await import("@ai-sdk/google")).createGoogleGenerativeAI(toSettings(connection))(connection.name),
  },

  mistral: {
    endpoint: "https://api.mistral.ai/v1",
    keyVariables: ["MISTRAL_API_KEY"],
    model: "mistral-medium-latest",
    contextSize: 128_000,
    callId: /^[a-zA-Z0-9]{9}$/,
    connect: async (connection) =>
      (await import("@ai-sdk/mistral")).createMistral(toSettings(connection))(connection.name),
    options: ({ isStrict }) => ({ mistral: { strictJsonSchema: isStrict } }),
  },

  ollama: {
    endpoint: "http://localhost:11434/v1",
    keyVariables: [],
    model: "qwen3:8b",
    contextSize: 16_384,
    // Its `/v1` ignores the context size, and silently cuts a longer prompt.
    connect: async ({ name, key, endpoint, fetch }) =>
      (await import("ollama-ai-provider-v2")).createOllama({
        baseURL: `${endpoint.replace(/\/(?:v1|api)$/, "")}/api`,
        headers: key ? { authorization: `Bearer ${key}` } : {},
        fetch: ollamaFetch(fetch),
      })(name),
    // The package puts the usual settings where Ollama doesn't look.
    options: ({ contextSize, maxTokens, temperature }) => ({
      ollama: { options: { num_ctx: contextSize, num_predict: maxTokens, temperature } },
    }),
  },

  llamacpp: {
    ...COMPATIBLE,
    endpoint: "http://localhost:8080/v1",
    contextSize: 4096,
    options: ({ isStrict }) => ({ server: { strictJsonSchema: isStrict, parallel_tool_calls: false } }),
  },
};

export const PROVIDER_NAMES: readonly string[] = Object.keys(PROVIDERS);
