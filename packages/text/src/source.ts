// What both an outline and a framework's links read of a file without a grammar. These may change in any release.

export { findBladeTemplate, readBladeReferences } from "./source/blade.js";
export { type Argument, findCloser, readArguments } from "./source/brackets.js";
export {
  GRAPHQL_ROOT_TYPES,
  type GraphqlBlock,
  readGraphqlBlocks,
  readGraphqlMembers,
} from "./source/graphql.js";
export { findJinjaTemplate, readJinjaReferences } from "./source/jinja.js";
export {
  blank,
  findLine,
  findMatches,
  maskSource,
  type NamedSpan,
  readString,
  type Source,
} from "./source/mask.js";
export { findNearest, getStem, splitAtFolder } from "./source/paths.js";
export {
  findRailsTemplates,
  listRailsFormats,
  RAILS_EXTENSIONS,
  readRailsReferences,
} from "./source/rails.js";
export { matchReferences, type TemplateReference } from "./source/references.js";
export { getBareName } from "./source/sql.js";
export * from "./source/syntax.js";
