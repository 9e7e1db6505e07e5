// What extractors and insights share to draft facts. It loads no schema library.
export { appliesTo } from "./drafts/applies-to.js";
export { isProductCode, NAMED_AS_GENERATED, TOOLING } from "./drafts/product-code.js";
export { draftTerm } from "./drafts/term-fact.js";
