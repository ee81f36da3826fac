// Gives up, in the background, a seat that was left while offline.

import { base64Decode } from "@bufbuild/protobuf/wire";
import { leaving } from "../device/leaving.svelte";
import type { Seat } from "../device/seats";
import { fetchConfig, type Config } from "../net/config";
import { Room } from "../net/room.svelte";

const underWay = new Map<string, { room: Room; told: Promise<void> }>();

export async function tellOfLeaving(seat: Seat): Promise<void> {
  const config = await fetchConfig();
  const errand = underWay.get(seat.token) ?? begin(seat, config);
  underWay.set(seat.token, errand);
  errand.room.touch();
  errand.room.check();
  await errand.told;
  errand.room.close();
  leaving.done(seat);
}

function begin({ code, token }: Seat, config: Config) {
  let finish = () => {};
  const told = new Promise<void>((resolve) => (finish = resolve));
  const room = new Room(
    config,
    { code, first: [], again: { case: "resume", value: { token: base64Decode(token) } } },
    { admitted: () => {}, left: () => {}, ended: () => finish() },
  );
  room.open();
  void room.send({ case: "leave", value: {} }).then(() => finish());
  return { room, told };
}
