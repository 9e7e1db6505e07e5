import { createHash } from "node:crypto";
import { describeIssues, GromitError, getErrorMessage, versionTooNew } from "@gromit/errors/internal";
import { BINARY, decodeText } from "@gromit/text/internal";
import type { Artifact } from "../contract.js";

const SEGMENT = /^\w[\w.-]*$/;

export function formatKey<T>({ name, folder = "artifacts" }: Artifact<T>): string {
  const segments = [...(folder === "." ? [] : folder.split("/")), name];
  if (segments.every((segment) => SEGMENT.test(segment))) return `${segments.join("/")}.json`;
  throw new GromitError("INVALID_ARGUMENT", `"${folder}/${name}" can't name an artifact.`, {
    remedy: "Use letters, digits, dots, dashes and underscores, and don't start with a dot.",
  });
}

/** Undefined for a file that no artifact could have made, such as a draft or someone's copy. */
export function parseArtifactName(file: string): string | undefined {
  return file.endsWith(".json") && SEGMENT.test(file) ? file.slice(0, -".json".length) : undefined;
}

export function encode<T>(artifact: Artifact<T>, value: T): Buffer {
  const invalid = (problem: string) =>
    new GromitError("INVALID_ARGUMENT", `The value for "${artifact.name}" can't be stored: ${problem}`, {
      remedy: "Pass an object that fits the artifact's schema.",
    });
  const parsed = artifact.schema.safeParse(value);
  if (!parsed.success) throw invalid(describeIssues(parsed.error.issues));
  if (!isRecord(parsed.data)) throw invalid("it is not an object");
  if ("version" in parsed.data) throw invalid('the key "version" belongs to the store');
  const head = {
    version: artifact.version,
    ...(artifact.checksum && { checksum: computeChecksum(parsed.data) }),
  };
  return Buffer.from(`${JSON.stringify({ ...head, ...parsed.data }, null, 2)}\n`);
}

export function decode<T>(artifact: Artifact<T>, bytes: Uint8Array, location: string): T {
  const damaged = (problem: string, cause?: unknown) =>
    new GromitError("DATA_DAMAGED", `${location} is damaged: ${problem}`, {
      remedy: artifact.rebuildable
        ? "Run `gromit project inspect` to rebuild it."
        : `${artifact.checksum ? "Restore" : "Correct it, restore"} it from a backup, or move it away to start afresh. It was left as it is.`,
      cause,
    });

  const decoded = decodeText(bytes);
  if (!decoded) throw damaged(`it is ${BINARY}`);
  // Reading on would write the replacement characters back over the user's words.
  if (decoded.lossy) throw damaged("it is not UTF-8 or UTF-16 text");
  let json: unknown;
  try {
    json = JSON.parse(decoded.text);
  } catch (error) {
    throw damaged(getErrorMessage(error), error);
  }
  if (!isRecord(json)) throw damaged("it is not a JSON object");

  const { version = artifact.assumeVersion, ...data } = json;
  if (typeof version !== "number") throw damaged("it has no version number");
  if (version > artifact.version) throw versionTooNew(location, version, artifact.version);
  if (version < artifact.version && !artifact.migrate) throw damaged(`version ${version} can't be read`);
  if (artifact.checksum) {
    const { checksum } = data;
    delete data.checksum;
    if (checksum !== computeChecksum(data)) throw damaged("it isn't what was written");
  }

  const parsed = artifact.schema.safeParse(
    version < artifact.version ? artifact.migrate?.(data, version) : data,
  );
  if (!parsed.success) throw damaged(describeIssues(parsed.error.issues));
  return parsed.data;
}

/** Of the data and not of the bytes, so that other line endings are no damage. */
const computeChecksum = (data: object) =>
  createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
