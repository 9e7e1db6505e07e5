import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import type { Codec } from "../contract.js";

/** For plain data. It needs no schema, since a result is read only by the version that wrote it. */
export function jsonCodec<Value>(): Codec<Value> {
  return {
    encode: (value) => Buffer.from(JSON.stringify(value)),
    decode: (bytes) => JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString()),
  };
}

/** For a large result that is checked by every query and decoded by few. */
export function compressedJsonCodec<Value>(): Codec<Value> {
  const { encode, decode } = jsonCodec<Value>();
  return {
    encode: (value) => deflateRawSync(encode(value), { level: constants.Z_BEST_SPEED }),
    decode: (bytes) => decode(inflateRawSync(bytes)),
  };
}
