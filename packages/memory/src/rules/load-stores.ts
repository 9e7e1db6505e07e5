/** Brings git and a schema library, so a hook calls it only when a digest is out of date. */
export const loadStores = () => import("./stores.js");
