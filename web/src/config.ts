import { quote, warn } from "./attributes";
import type { Config, Core, Environment } from "./core";

/** What the page has just set: attributes, the `ghosts` property, or both. */
export type PageSettings = Partial<Omit<Config, "environment">>;

/** Passes the page's settings and the browser's environment to a core, and logs what the core ignores. */
export class Configurator {
  readonly #core: Core;
  #environment: Environment;
  /** Each attribute's last value, so that an invalid one that is set again gives no second warning. */
  readonly #lastValues = new Map<string, string | undefined>();

  /** This starts the core's game. */
  constructor(core: Core, environment: Environment, settings: PageSettings) {
    this.#core = core;
    this.#environment = environment;
    this.apply(settings);
  }

  apply({ attributes = [], ghosts }: PageSettings): void {
    const warnings = this.#core.configure({ environment: this.#environment, attributes, ghosts });
    for (const { subject, reason } of warnings) {
      const value = attributes.find(({ name }) => name === subject)?.value;
      if (value === undefined) warn(subject, reason);
      else if (value !== this.#lastValues.get(subject)) warn(`${subject}=${quote(value)}`, reason);
    }
    for (const { name, value } of attributes) this.#lastValues.set(name, value);
  }

  /** Does nothing if the values are those that the core has already. */
  setEnvironment(values: Partial<Environment>): void {
    const before = this.#environment;
    this.#environment = { ...before, ...values };
    if (JSON.stringify(this.#environment) !== JSON.stringify(before)) this.apply({});
  }
}
