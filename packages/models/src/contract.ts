import type { ZodType } from "zod";

export type JsonSchema = Readonly<Record<string, unknown>>;
export type Environment = Readonly<Record<string, string | undefined>>;

/** What a provider needs to see again, such as a thought's signature. Store it with its part. */
export type VendorData = Readonly<Record<string, unknown>>;

export interface TextPart {
  readonly type: "text" | "reasoning";
  readonly text: string;
  readonly vendor?: VendorData;
}

export interface ToolCall {
  readonly type: "call";
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
  /** Why it mustn't be run: there is no such tool, or the input doesn't fit. It is worded for the model. */
  readonly problem?: string;
  readonly vendor?: VendorData;
}

export interface Image {
  /** Such as `image/png`. */
  readonly mediaType: string;
  /** In base64. */
  readonly data: string;
}

export interface UserMessage {
  readonly role: "user";
  readonly text: string;
  readonly images?: readonly Image[];
}

export interface AssistantMessage {
  readonly role: "assistant";
  readonly parts: readonly (TextPart | ToolCall)[];
  /** The `id` of the model that wrote it. Another model isn't shown its reasoning. */
  readonly model?: string;
}

export interface ToolResult {
  readonly role: "tool";
  /** Of the call that it answers. */
  readonly id: string;
  readonly text: string;
  readonly failed?: boolean;
  readonly images?: readonly Image[];
}

/** Plain JSON. Any model takes any other's history, even with a call or a result missing, or its start replaced. */
export type Message = UserMessage | AssistantMessage | ToolResult;

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** A call is checked against a zod schema, but not against a JSON one. */
  readonly input: ZodType | JsonSchema;
}

export interface Prompt {
  readonly system?: string;
  readonly messages: readonly Message[];
  readonly temperature?: number;
  /** Of the reply, reasoning included. */
  readonly maxTokens?: number;
  /** Rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface ModelRequest extends Prompt {
  readonly tools?: readonly Tool[];
  /** The reply must call a tool. Ollama takes this as a hint. */
  readonly requireTool?: boolean;
  /** Asks for JSON of this shape as the text. A server may not obey, so check it, or use `generateObject`. */
  readonly format?: JsonSchema;
  /** Gets the text as it arrives. Once it has had some, a failed request isn't sent again. */
  readonly onText?: (text: string) => void;
  /** Gets the reasoning as it arrives, where the provider shows it. */
  readonly onReasoning?: (text: string) => void;
}

/** In tokens, as the provider counts them. Zero where it doesn't say. */
export interface Usage {
  /** Cached ones included. */
  readonly input: number;
  readonly cached: number;
  readonly output: number;
}

export interface Reply {
  /** To add to the history. */
  readonly message: AssistantMessage;
  readonly text: string;
  readonly calls: readonly ToolCall[];
  /** `length` means that it reached `maxTokens`, and is incomplete. */
  readonly finish: "stop" | "calls" | "length";
  /** The provider's words, if it refused the request's images. The model was then told that they were left out. */
  readonly imagesRefused?: string;
  readonly usage: Usage;
}

/** A reply that ends early rejects, as every failure does, with a `ModelError`. */
export interface Model {
  /** `provider/name`. */
  readonly id: string;
  readonly provider: string;
  readonly name: string;
  /** In tokens, for a prompt and its reply together. */
  readonly contextSize: number;
  generate(request: ModelRequest): Promise<Reply>;
  generateObject<T>(
    schema: ZodType<T>,
    prompt: Prompt,
  ): Promise<{ readonly value: T; readonly usage: Usage }>;
}

/** The `[provider]` table of the user's settings. */
export interface ProviderSettings {
  readonly default?: string;
  readonly model?: string;
  /** By provider. `${NAME}` stands for an environment variable, here and in endpoints. */
  readonly api_keys?: Readonly<Record<string, string>>;
  /** By provider. Any other name is an OpenAI-compatible server. */
  readonly endpoints?: Readonly<Record<string, string>>;
  readonly context_sizes?: Readonly<Record<string, number>>;
  /** How long a server may say nothing. */
  readonly timeout_seconds?: number;
  /** Where a key of the table is written, for messages. */
  readonly locate?: (...key: string[]) => string;
}

export interface ChoiceOptions {
  /** These two beat `GROMIT_PROVIDER` and `GROMIT_MODEL`, which beat the settings. */
  readonly provider?: string;
  readonly model?: string;
  readonly settings?: ProviderSettings;
  /** Defaults to none at all. */
  readonly env?: Environment;
}

export interface ModelOptions extends ChoiceOptions {
  /** How often to send a request again after a rate limit, an outage or a cut stream. Defaults to 2. */
  readonly retries?: number;
  /** A longer `Retry-After` than this is an error at once. Defaults to a minute. */
  readonly maxWaitMs?: number;
  readonly onRetry?: (retry: { readonly reason: string; readonly waitMs: number }) => void;
  readonly fetch?: typeof globalThis.fetch;
}
