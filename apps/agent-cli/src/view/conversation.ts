import type { Agent, AgentEvent, AgentOptions, PermissionMode, Session } from "@gromit/agent";
import type { Wired } from "../wiring.js";

type Listeners = Required<Pick<AgentOptions, "ask" | "onEvent">>;

/** The agent that the view talks to, and what carries over when another takes its place. */
export class Conversation {
  /** Undefined while one is being opened, or if that failed. */
  agent?: Agent;
  mode: PermissionMode;
  isIncognito: boolean;
  model = "";
  /** How full the model's context was at its last request. */
  context?: { readonly tokens: number; readonly size: number };

  readonly #wired: Wired;
  readonly #listeners: Listeners;

  constructor(wired: Wired, listeners: Listeners) {
    this.#wired = wired;
    this.#listeners = listeners;
    this.mode = wired.permission.mode;
    this.isIncognito = wired.incognito ?? false;
  }

  async open(resume?: Session): Promise<Agent> {
    await this.close();
    this.context = resume?.context;
    const agent = await this.#wired.open({
      resume,
      incognito: this.isIncognito,
      ask: this.#listeners.ask,
      onEvent: (event) => this.#take(event),
    });
    // Their keys may have been pressed while it opened.
    agent.setMode(this.mode);
    if (this.isIncognito) agent.goIncognito();
    this.agent = agent;
    return agent;
  }

  async ensureOpen(): Promise<Agent> {
    return this.agent ?? this.open();
  }

  async close(): Promise<void> {
    const { agent } = this;
    this.agent = undefined;
    await agent?.close();
  }

  setMode(mode: PermissionMode): void {
    this.mode = mode;
    this.agent?.setMode(mode);
  }

  goIncognito(): void {
    this.isIncognito = true;
    this.agent?.goIncognito();
  }

  #take(event: AgentEvent): void {
    if (event.type === "model" && !event.agent) this.model = event.id;
    if (event.type === "context" && !event.agent) this.context = event;
    this.#listeners.onEvent(event);
  }
}
