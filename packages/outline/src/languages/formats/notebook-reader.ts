import type { BindingReader } from "../../bindings/binding-reader.js";
import { pythonReader } from "../python/bindings/reader.js";
import { keepPython } from "./notebook.js";

export const notebookReader: BindingReader = {
  dialect: pythonReader.dialect,
  read: (text, path) => pythonReader.read(keepPython(text), path),
};
