import type { Settings } from "../games/game";
import type { Refused } from "../net/room-connection";
import type { LiveRoom } from "../net/room.svelte";
import { rememberSettings } from "./favourites";

/** Shows changes to the settings at once, and takes them back if the server refuses. */
export class SettingsDraft<Values> {
  refused = $state.raw<Refused>();
  #unanswered = $state.raw<Values>();
  #latest = Promise.resolve(true);

  constructor(
    private readonly room: LiveRoom,
    private readonly agreed: () => Values,
    private readonly wrap: (values: Values) => Settings,
  ) {}

  get values(): Values {
    return this.#unanswered ?? this.agreed();
  }

  /** True if the server accepts it. */
  change(change: Partial<Values>): Promise<boolean> {
    return (this.#latest = this.#send({ ...this.values, ...change }));
  }

  /** Waits for any change that is still on its way, and is false if that is refused. */
  async settled(): Promise<boolean> {
    return this.#unanswered === undefined || this.#latest;
  }

  async #send(values: Values): Promise<boolean> {
    this.#unanswered = values;
    const settings = this.wrap(values);
    const { room } = this;
    this.refused = await room.attempt(
      { case: "configure", value: { settings } },
      { lane: "lobby" },
    );
    if (this.#unanswered === values) this.#unanswered = undefined;
    if (!this.refused) rememberSettings(settings, room.state.language);
    return !this.refused;
  }
}
