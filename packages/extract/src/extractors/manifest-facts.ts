import type { Citation, FactDraft } from "@gromit/fact/contract";
import type { KeyPath } from "@gromit/text";
import { abbreviate, getFolder } from "@gromit/text/internal";
import type { Parsed } from "../formats/parsed.js";

export function citeKey({ path, lineOf }: Parsed, ...keys: KeyPath): Citation {
  return { path, start_line: lineOf(...keys) };
}

/** The manifest's folder, or the one that it names, is a package. A description at the root is the project's purpose. */
export function packageFacts(
  { name, description = "", folder }: { name: string; description?: string; folder?: string },
  evidence: readonly [Citation, ...Citation[]],
): FactDraft[] {
  const path = folder ?? getFolder(evidence[0].path);
  const data = {
    name: abbreviate(name, 200),
    path,
    // Monorepos often fill it in with the name.
    description: description.trim() === name ? "" : abbreviate(description, 240),
  };
  const content = `${path === "." ? "The root" : path} is the package ${data.name}`;
  const purpose =
    path === "." && data.description ? [{ kind: "purpose", content: data.description, evidence }] : [];
  return [{ kind: "package", content, evidence, data }, ...purpose];
}

/** Only the root's toolchain is the project's. */
export function toolchainFact(content: string | undefined, evidence: Citation): FactDraft[] {
  if (!content || getFolder(evidence.path) !== ".") return [];
  return [{ kind: "toolchain", content: abbreviate(content, 200), evidence: [evidence] }];
}

/** `id` is the name that programs know it by, and `label` the one that people do. */
export function packageManagerFact(id: string, evidence: Citation, label = id): FactDraft[] {
  // A solution is often in `src`, and requirements in a folder of their own.
  if (!/^(?:\.|src|requirements)$/.test(getFolder(evidence.path))) return [];
  const content = abbreviate(`Packages are managed with ${label}`.trim(), 200);
  return [{ kind: "toolchain", content, evidence: [evidence], data: { package_manager: id } }];
}

export function programFact(name: string, startsAt: string, evidence: Citation): FactDraft {
  const data = { name, kind: "program", path: getFolder(evidence.path) };
  return {
    kind: "component",
    content: `The program \`${name}\` starts at \`${startsAt}\``,
    evidence: [evidence],
    data,
  };
}
