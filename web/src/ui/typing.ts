// A text box that is safe for composing keyboards (Telex, Korean), which break if the page writes
// to the box mid-word, and which may report one press of Enter twice, or as another key.

const SAME_PRESS_MS = 80;
const COMPOSING_KEY_CODE = 229;

export interface TypingEvents {
  maxBytes(): number;
  typed(text: string): void;
  entered(): void;
}

export function clipToBytes(text: string, maxBytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}

/** On the whole page: Enter may move the focus, and its second report must not press "Done". */
function ignoreEnterBriefly(): void {
  const ignore = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("keydown", ignore, true);
  setTimeout(() => window.removeEventListener("keydown", ignore, true), SAME_PRESS_MS);
}

export class Typing {
  #composing = false;
  #enterWaits = false;
  #wanted: string;

  constructor(
    private readonly box: HTMLInputElement,
    private readonly events: TypingEvents,
  ) {
    this.#wanted = box.value;
    box.addEventListener("compositionstart", () => (this.#composing = true));
    box.addEventListener("compositionend", () => this.#composed());
    box.addEventListener("input", () => this.#read());
    box.addEventListener("keydown", (event) => this.#keyDown(event));
  }

  /** Sets the text, after any composition, and without moving the caret if it is already so. */
  write(text: string): void {
    this.#wanted = text;
    if (!this.#composing && this.box.value !== text) this.box.value = text;
  }

  /** Makes the keyboard finish its word, and stay up. For a button that acts as Enter. */
  finishWord(): void {
    this.stopComposing();
    this.box.focus();
  }

  stopComposing(): void {
    if (this.#composing) this.box.blur();
  }

  #read(): void {
    const { value, selectionEnd } = this.box;
    const maxBytes = this.events.maxBytes();
    // What overflows is what was just typed, before the caret, and not the end of the answer.
    const after = clipToBytes(value.slice(selectionEnd ?? value.length), maxBytes);
    const room = maxBytes - new TextEncoder().encode(after).length;
    const before = clipToBytes(value.slice(0, selectionEnd ?? value.length), room);
    this.write(before + after);
    if (this.box.value !== value) this.box.setSelectionRange(before.length, before.length);
    this.events.typed(before + after);
  }

  #composed(): void {
    this.#composing = false;
    // Some browsers send the word's last input event after this one.
    setTimeout(() => {
      this.write(this.#wanted);
      if (!this.#enterWaits) return;
      this.#enterWaits = false;
      ignoreEnterBriefly();
      this.events.entered();
    });
  }

  #keyDown(event: KeyboardEvent): void {
    const disguised = event.keyCode === COMPOSING_KEY_CODE && event.code.endsWith("Enter");
    if (event.key !== "Enter" && !disguised) {
      if (this.#composing) this.#enterWaits = false; // That Enter ended nothing.
      return;
    }
    if (this.#composing) {
      this.#enterWaits = true;
      return;
    }
    event.preventDefault();
    if (!this.#enterWaits && !event.repeat) this.events.entered();
  }
}
