// Memory looks for its workers beside its own code, which is bundled here.
import "@gromit/memory/plugin-worker";
