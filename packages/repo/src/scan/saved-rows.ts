// A scan's rows in a form that is fit for JSON. Every query parses all of them, so they are a few columns,
// and not a list for each file. An edit leaves the columns as they are, and adds its row beside them.
import type { RepoFile, ScanState } from "../contract.js";
import { readHash } from "./joined-hashes.js";
import { type EditedRows, RowTable } from "./row-table.js";

type SavedRows = Pick<ScanState, "columns" | "edits">;

/** All that a file may share with many others. */
interface FileKind extends Pick<RepoFile, "language" | "role"> {
  readonly rest?: Pick<RepoFile, "skipped" | "warning" | "linkTarget">;
}

interface Columns {
  readonly paths: readonly string[];
  readonly joinedHashes: string;
  readonly kinds: readonly FileKind[];
  /** In base64. For each file: its place in `kinds`, and its lines. */
  readonly counts: string;
  readonly sizes: string;
  readonly stamps: string;
}

const MAX_EDITED_ROWS = 200;

/** A process that stays open decodes nothing. */
const decodedTables = new WeakMap<SavedRows["edits"], RowTable>();

export function loadRows({ columns, edits }: SavedRows): RowTable {
  const table = decodedTables.get(edits) ?? decodeColumns(columns as Columns).withEdits(edits as EditedRows);
  decodedTables.set(edits, table);
  return table;
}

/** `since` says how the table differs from one that was saved, if it has the same paths. */
export function saveRows(table: RowTable, since?: { saved: SavedRows; edits: EditedRows }): SavedRows {
  const edits = since && [...new Map([...(since.saved.edits as EditedRows), ...since.edits])];
  const saved =
    edits && edits.length <= MAX_EDITED_ROWS
      ? { columns: since.saved.columns, edits }
      : { columns: encodeColumns(table), edits: [] };
  decodedTables.set(saved.edits, table);
  return saved;
}

function encodeColumns({ files, stamps, hashes }: RowTable): Columns {
  const kindPlaces = new Map<string, number>();
  const counts = files.flatMap(({ path, hash, language, role, lines, size, ...rest }) => {
    const kind = JSON.stringify({ language, role, rest: rest.skipped || rest.warning ? rest : undefined });
    if (!kindPlaces.has(kind)) kindPlaces.set(kind, kindPlaces.size);
    return [kindPlaces.get(kind) ?? 0, lines];
  });
  return {
    paths: files.map(({ path }) => path),
    joinedHashes: hashes,
    kinds: [...kindPlaces.keys()].map((kind) => JSON.parse(kind)),
    counts: toBase64(Uint32Array.from(counts)),
    sizes: toBase64(Float64Array.from(files, ({ size }) => size)),
    stamps: toBase64(stamps),
  };
}

function decodeColumns({ paths, kinds, joinedHashes, ...columns }: Columns): RowTable {
  const counts = new Uint32Array(fromBase64(columns.counts));
  const sizes = new Float64Array(fromBase64(columns.sizes));
  const files = paths.map((path, place): RepoFile => {
    const { language, role, rest } = kinds[counts[2 * place] ?? 0] as FileKind;
    // With the keys that `createRepoFile` gives, and without its copy.
    return {
      path,
      language,
      role,
      lines: counts[2 * place + 1] ?? 0,
      size: sizes[place] ?? 0,
      hash: readHash(joinedHashes, place),
      skipped: rest?.skipped,
      warning: rest?.warning,
      linkTarget: rest?.linkTarget,
    };
  });
  return new RowTable(files, new Float64Array(fromBase64(columns.stamps)), joinedHashes);
}

function toBase64({ buffer }: Uint32Array | Float64Array): string {
  return Buffer.from(buffer).toString("base64");
}

/** Copies, since a Buffer may not be aligned. */
function fromBase64(text: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(text, "base64")).buffer;
}
