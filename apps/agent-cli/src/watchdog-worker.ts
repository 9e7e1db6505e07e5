// The terminal package looks for its workers beside its own code, which is bundled here.
import "@gromit/terminal/watchdog-worker";
