import { createHash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** A new folder that is removed when the running test ends. */
export function tempFolder(files: Files = {}): string {
  const folder = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), "gromit-test-")));
  // A hook's background job may still be writing there.
  onTestFinished(() =>
    vi.waitFor(() => fs.rmSync(folder, { recursive: true, force: true }), { timeout: 20_000 }),
  );
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
}

/** The hash and modification time of every file below a folder, hidden ones included. */
export function fingerprintFolder(folder: string): Record<string, string> {
  const prints: Record<string, string> = {};
  for (const path of fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const stats = fs.lstatSync(join(folder, path));
    if (!stats.isFile()) continue;
    const hash = createHash("sha1").update(fs.readFileSync(join(folder, path)));
    prints[path] = `${hash.digest("hex")} ${stats.mtimeMs}`;
  }
  return prints;
}
