import type { LanguagePack } from "../contract.js";
import { BUILT_IN_PACKS } from "../languages/index.js";
import type { BindingReader } from "./binding-reader.js";

/** Raise this when the same text would give other bindings. */
export const BINDINGS_VERSION = "4";

/** By the name of the pack. Only a question about uses needs them, so each is loaded when it is asked for. */
const READERS: Readonly<Record<string, () => Promise<BindingReader>>> = {
  blade: async () => (await import("../languages/php/bindings/reader.js")).phpReader,
  c: async () => (await import("../languages/objective-c/bindings/reader.js")).cOrHeaderReader,
  component: async () => (await import("../languages/javascript/bindings/reader.js")).componentReader,
  csharp: async () => (await import("../languages/csharp/bindings/reader.js")).csharpReader,
  cuda: async () => (await import("../languages/cuda/reader.js")).cudaReader,
  dart: async () => (await import("../languages/dart/bindings/reader.js")).dartReader,
  elixir: async () => (await import("../languages/elixir/bindings/reader.js")).elixirReader,
  go: async () => (await import("../languages/go/bindings/reader.js")).goReader,
  java: async () => (await import("../languages/jvm/java-bindings/reader.js")).javaReader,
  javascript: async () => (await import("../languages/javascript/bindings/reader.js")).javascriptReader,
  kotlin: async () => (await import("../languages/jvm/kotlin-bindings/reader.js")).kotlinReader,
  notebook: async () => (await import("../languages/formats/notebook-reader.js")).notebookReader,
  lua: async () => (await import("../languages/lua/bindings/reader.js")).luaReader,
  "objective-c": async () => (await import("../languages/objective-c/bindings/reader.js")).objectiveCReader,
  php: async () => (await import("../languages/php/bindings/reader.js")).phpReader,
  python: async () => (await import("../languages/python/bindings/reader.js")).pythonReader,
  ruby: async () => (await import("../languages/ruby/bindings/reader.js")).rubyReader,
  rust: async () => (await import("../languages/rust/bindings/reader.js")).rustReader,
  scala: async () => (await import("../languages/scala/bindings/reader.js")).scalaReader,
  shell: async () => (await import("../languages/shell/reader.js")).shellReader,
  swift: async () => (await import("../languages/swift/bindings/reader.js")).swiftReader,
  terraform: async () => (await import("../languages/terraform/reader.js")).terraformReader,
};

/** An added pack has none. */
export async function loadBindingReader(pack: LanguagePack): Promise<BindingReader | undefined> {
  return BUILT_IN_PACKS.includes(pack) ? READERS[pack.name]?.() : undefined;
}
