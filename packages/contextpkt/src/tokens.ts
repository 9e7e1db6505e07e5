import type { CountTokens } from "@gromit/text";

/** The default counter: o200k tokens. Its tables are large, so they are loaded only when asked for. */
export async function loadTokenCounter(): Promise<CountTokens> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  // By default, text such as `<|endoftext|>` makes it throw.
  const options = { disallowedSpecial: new Set<string>() };
  return (text) => countTokens(text, options);
}
