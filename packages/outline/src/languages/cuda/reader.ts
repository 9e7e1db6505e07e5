import type { BindingReader } from "../../bindings/binding-reader.js";
import { cReader } from "../c/bindings/reader.js";
import { rewriteCuda } from "./cuda.js";

export const cudaReader: BindingReader = {
  dialect: cReader.dialect,
  read: (text, path) => cReader.read(rewriteCuda(text), `${path}.cpp`),
};
