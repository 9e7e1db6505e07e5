import { randomBytes } from "node:crypto";
import type { ScanState } from "@gromit/repo";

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
  readonly state: Omit<ScanState, "rows">;
  readonly rows: readonly (readonly [place: number, row: unknown])[];
}

export const SCAN = "scan";
export const SCAN_EDITS = "scan-edits";
const MAX_EDITED_ROWS = 200;

/** Keeps the last scan as a base and the rows that differ from it, so that an edit doesn't write every row again. */
export function createScanStore(entries: Entries) {
  let base: Base | undefined;
  let latest: ScanState | undefined;

  return {
    /** A process that stays open needs no other's scan, since each row is checked against its file anyway. */
    load(): ScanState | undefined {
      if (latest) return latest;
      base = entries.load<Base>(SCAN);
      const edits = entries.load<Edits>(SCAN_EDITS);
      if (!base || edits?.base !== base.id) {
        latest = base?.state;
        return latest;
      }
      const rows = [...base.state.rows];
      for (const [place, row] of edits.rows) rows[place] = row;
      latest = { ...edits.state, rows };
      return latest;
    },

    save(state: ScanState): void {
      if (state === latest) return;
      latest = state;
      const { rows, ...rest } = state;
      const edited = base && findEditedRows(base.state.rows, rows);
      if (base && edited) {
        entries.save(SCAN_EDITS, { base: base.id, state: rest, rows: edited } satisfies Edits);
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

/** A snapshot passes on an untouched file's row as the same object. Undefined if too much differs. */
function findEditedRows(before: readonly unknown[], after: readonly unknown[]): Edits["rows"] | undefined {
  if (before.length !== after.length) return undefined;
  const edited: [number, unknown][] = [];
  for (let place = 0; place < after.length && edited.length <= MAX_EDITED_ROWS; place++) {
    if (before[place] !== after[place]) edited.push([place, after[place]]);
  }
  return edited.length <= MAX_EDITED_ROWS ? edited : undefined;
}
