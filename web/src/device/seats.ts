// The tokens of this device's seats. A tab remembers its own, so two tabs can be two players;
// the device remembers all, so a closed tab gets its seat back.

import { inTab, onDevice } from "./storage";

export interface Seat {
  code: string;
  token: string;
  name: string;
  /** It is only asked for so far. */
  knocking?: boolean;
}

const ROLL_CALL_MS = 700;
const tabs = typeof BroadcastChannel === "undefined" ? undefined : new BroadcastChannel("parlour");
let held: Seat | undefined;

tabs?.addEventListener("message", ({ data }) => {
  if (data === "who" && held) tabs.postMessage(held.token);
});

/** 24 random bytes, in base64. `crypto.randomUUID` is missing over plain http. */
export function newToken(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));
}

export function holdSeat(seat: Seat | undefined): void {
  held = seat && { code: seat.code, token: seat.token, name: seat.name, knocking: seat.knocking };
  if (!held) return;
  inTab.write(`seat.${held.code}`, held);
  onDevice.write(`room.seat.${held.token}`, held);
  history.replaceState(held, ""); // This survives a reload even where storage is blocked.
}

export function forgetSeat(seat: Seat): void {
  onDevice.write(`room.seat.${seat.token}`, undefined);
  if (seatOfTab(seat.code)?.token !== seat.token) return;
  inTab.write(`seat.${seat.code}`, undefined);
  history.replaceState(null, "");
}

export function seatOfTab(code: string): Seat | undefined {
  const seats: unknown[] = [inTab.read(`seat.${code}`), history.state];
  return seats.filter(isSeat).find((seat) => seat.code === code);
}

/** Most recently used first. */
export function seatsOnDevice(): Seat[] {
  const savedMs = (key: string) => onDevice.stored(key)?.savedMs ?? 0;
  const keys = onDevice.keys("room.seat.").sort((a, b) => savedMs(b) - savedMs(a));
  return keys.map((key) => onDevice.read(key)).filter(isSeat);
}

/** The seats for which no other open tab answers. */
export function unheld(seats: Seat[]): Promise<Seat[]> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      tabs?.removeEventListener("message", hear);
      resolve(seats);
    };
    const hear = ({ data }: MessageEvent) => {
      seats = seats.filter((seat) => seat.token !== data);
      if (seats.length === 0) finish();
    };
    const timer = setTimeout(finish, ROLL_CALL_MS);
    tabs?.addEventListener("message", hear);
    tabs?.postMessage("who");
  });
}

function isSeat(value: unknown): value is Seat {
  const seat = value as Partial<Seat> | null | undefined;
  return [seat?.code, seat?.token, seat?.name].every((part) => typeof part === "string");
}
