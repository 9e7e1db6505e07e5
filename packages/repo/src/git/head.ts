import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Checkout, resolveCommit } from "./checkout.js";

const ON_BRANCH = /^ref: (refs\/heads\/[\w/-]+)\n$/;
const COMMIT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})\n$/;

/** The commit that is checked out. Null before the first. */
export async function resolveHead(checkout: Checkout): Promise<string | null> {
  return readPlainHead(checkout) ?? resolveCommit(checkout.git, "HEAD");
}

/** Every query asks, and starting git takes far longer than reading two files. Packed refs and the like are left to git. */
function readPlainHead({ gitDir, commonDir }: Checkout): string | undefined {
  try {
    const head = readFileSync(join(gitDir, "HEAD"), "utf8");
    const branch = ON_BRANCH.exec(head)?.[1];
    return COMMIT_ID.exec(branch ? readFileSync(join(commonDir, branch), "utf8") : head)?.[1];
  } catch {
    return undefined;
  }
}
