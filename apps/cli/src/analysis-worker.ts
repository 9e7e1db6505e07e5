// Memory looks for its worker beside its own code, which is bundled here.
import "@gromit/memory/worker";
