// What a hook loads when an event needs the index.
export { openMemory, renderPacket } from "@gromit/memory";
