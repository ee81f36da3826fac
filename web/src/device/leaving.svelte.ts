// Seats that were left while offline. The server must still be told, or they would haunt the room.

import type { Seat } from "./seats";
import { onDevice } from "./storage";

const KEY = "room.leaving";

let owed = $state.raw((onDevice.read(KEY) ?? []) as Seat[]);

function keep(seats: Seat[]): void {
  owed = seats;
  onDevice.write(KEY, seats.length > 0 ? seats : undefined);
}

export const leaving = {
  get seats(): Seat[] {
    return owed;
  },
  add: (seat: Seat) => keep([...owed, seat]),
  done: (seat: Seat) => keep(owed.filter(({ token }) => token !== seat.token)),
};
