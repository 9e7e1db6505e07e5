import { randomBytes } from "node:crypto";
import type { ScanState } from "../contract.js";

interface Entries {
  load<T>(name: string): T | undefined;
  save(name: string, value: unknown): void;
}

interface Base {
  readonly id: string;
  readonly state: ScanState;
}

interface Edits {
  readonly base: string;
  readonly state: Omit<ScanState, "columns">;
}

export const SCAN = "scan";
export const SCAN_EDITS = "scan-edits";

/** Keeps the last scan as a base and what differs from it, so that an edit doesn't write every row again. */
export function createScanStore(entries: Entries) {
  let base: Base | undefined;
  let latest: ScanState | undefined;

  return {
    /** A process that stays open needs no other's scan, since each row is checked against its file anyway. */
    load(): ScanState | undefined {
      if (latest) return latest;
      base = entries.load<Base>(SCAN);
      const edits = entries.load<Edits>(SCAN_EDITS);
      latest =
        base && edits?.base === base.id ? { ...edits.state, columns: base.state.columns } : base?.state;
      return latest;
    },

    save(state: ScanState): void {
      if (state === latest) return;
      latest = state;
      const { columns, ...rest } = state;
      if (base && base.state.columns === columns) {
        entries.save(SCAN_EDITS, { base: base.id, state: rest } satisfies Edits);
        return;
      }
      base = { id: randomBytes(8).toString("hex"), state };
      entries.save(SCAN, base);
    },

    forget(): void {
      base = undefined;
      latest = undefined;
    },
  };
}
