import type { Format } from "@gromit/fact/internal";
import type { LanguagePack } from "../../contract.js";
import { component } from "../javascript/component.js";
import type { FormatPack } from "./format-pack.js";
import { notebook } from "./notebook.js";
import { graphql } from "./schemas/graphql.js";
import { prisma } from "./schemas/prisma.js";
import { proto } from "./schemas/proto.js";
import { sql } from "./schemas/sql.js";
import { stylesheet } from "./styles/stylesheet.js";
import { blade } from "./templates/blade.js";
import { erb } from "./templates/erb.js";
import { heex } from "./templates/heex.js";
import { template } from "./templates/template.js";

const MATCHED_BY_NAME: readonly FormatPack[] = [
  blade,
  erb,
  graphql,
  heex,
  prisma,
  proto,
  sql,
  stylesheet,
  template,
];

/** The packs of files that hold or describe code, but aren't programs by themselves. */
export const FORMAT_PACKS: readonly LanguagePack[] = [component, notebook, ...MATCHED_BY_NAME];

/** Undefined unless the pack is that of a schema, a stylesheet or a template. */
export function findFormat(pack: LanguagePack | undefined): Format | undefined {
  return MATCHED_BY_NAME.find((each) => each === pack)?.format;
}
