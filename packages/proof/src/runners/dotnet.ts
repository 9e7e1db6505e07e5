import { listTestClasses } from "./classes.js";
import { findManifest } from "./paths.js";
import type { Runner } from "./runner.js";

/** On Microsoft.Testing.Platform, each framework has a filter of its own, or none. */
const TESTING_PLATFORM =
  /\bTUnit\b|MSTest\.Sdk|<(?:TestingPlatform\w+|\w+Runner)>true|"Microsoft\.Testing\.Platform"/;
const SHARED_SETTINGS = ["global.json", "Directory.Build.props"];

export const dotnet: Runner = {
  files: /\.cs$/,
  usualNames: /(?:Tests?|Specs?|Facts|Fixture)(?:\.\w+){0,9}\.cs$/,
  async locate(test) {
    // It takes one project at a time.
    const project = findManifest(test, /\.csproj$/);
    const [global = "", ...settings] = await Promise.all(
      [...SHARED_SETTINGS, project ?? ""].map(test.readText),
    );
    const options = project ? [...(TESTING_PLATFORM.test(global) ? ["--project"] : []), project] : [];
    if ([global, ...settings].some((text) => TESTING_PLATFORM.test(text ?? "")))
      return { options, names: [] };
    // A namespace's braces indent its classes.
    const text = /^namespace [\w.]+\s*\{/m.test(test.text)
      ? test.text.replace(/^(?: {4}|\t)/gm, "")
      : test.text;
    const names = listTestClasses({ path: test.path, text });
    return names && { options, names };
  },
  formatNames: (names) => ["--filter", names.map((name) => `FullyQualifiedName~${name}`).join("|")],
};
