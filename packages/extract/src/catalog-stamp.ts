/**
 * A hash of every shipped extractor's name, version and inputs. With it a query can tell that their
 * facts still hold without loading them. Its test gives the new value when one of those changes.
 */
export const CATALOG_STAMP = "cf68e5cdc9cb3c10";
