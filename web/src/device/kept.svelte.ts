import { onDevice } from "./storage";

/** A value that survives a reload. It is forgotten when read under another `occasion`. */
export class Kept<Value> {
  #value: Value;

  constructor(
    private readonly key: string,
    private readonly initial: Value,
    private readonly occasion: () => string = () => "",
  ) {
    const stored = onDevice.read(key) as { occasion: string; value: Value } | undefined;
    this.#value = $state.raw(stored?.occasion === occasion() ? stored.value : initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    const stored = value === this.initial ? undefined : { occasion: this.occasion(), value };
    onDevice.write(this.key, stored);
  }
}
