/** The few fields of the SCIP index format that are needed, read without a protobuf library. */
export interface ScipDocument {
  readonly path: string;
  readonly occurrences: readonly Occurrence[];
}

export interface Occurrence {
  readonly symbol: string;
  readonly isDefinition: boolean;
  /** From 1. Columns are from 0. */
  readonly line: number;
  readonly start: number;
  /** Undefined if it ends on another line. */
  readonly end?: number;
}

const INDEX = { documents: 2 };
const DOCUMENT = { path: 1, occurrences: 2 };
const OCCURRENCE = { range: 1, symbol: 2, roles: 3 };
const DEFINITION_ROLE = 1;
const LENGTH_DELIMITED = 2;

export function decodeScip(index: Buffer): ScipDocument[] {
  return readField(index, INDEX.documents).map((document) => ({
    path: String(readField(document, DOCUMENT.path)[0]),
    occurrences: readField(document, DOCUMENT.occurrences).map(decodeOccurrence),
  }));
}

function decodeOccurrence(occurrence: Buffer): Occurrence {
  const [row = 0, start = 0, ...rest] = readField(occurrence, OCCURRENCE.range).flatMap(decodeIntegers);
  const [roles = 0] = readField(occurrence, OCCURRENCE.roles).flatMap(decodeIntegers);
  return {
    symbol: String(readField(occurrence, OCCURRENCE.symbol)[0] ?? ""),
    isDefinition: (roles & DEFINITION_ROLE) !== 0,
    line: row + 1,
    start,
    end: rest.length === 1 ? rest[0] : undefined,
  };
}

/** The bytes of each of a field's values. SCIP has only variable-length integers and length-delimited fields. */
function readField(message: Buffer, field: number): Buffer[] {
  const values: Buffer[] = [];
  for (let at = 0; at < message.length; ) {
    const tag = readInteger(message, at);
    const next = readInteger(message, tag.end);
    const isDelimited = (tag.value & 7) === LENGTH_DELIMITED;
    at = isDelimited ? next.end + next.value : next.end;
    if (tag.value >> 3 === field) values.push(message.subarray(isDelimited ? next.end : tag.end, at));
  }
  return values;
}

function decodeIntegers(bytes: Buffer): number[] {
  const integers: number[] = [];
  for (let at = 0; at < bytes.length; ) {
    const { value, end } = readInteger(bytes, at);
    integers.push(value);
    at = end;
  }
  return integers;
}

function readInteger(bytes: Buffer, start: number): { value: number; end: number } {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = bytes.readUInt8(at);
    value += (byte & 127) * 128 ** (at - start);
    if (byte < 128) return { value, end: at + 1 };
  }
}
