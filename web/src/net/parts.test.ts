import { create, toBinary } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { ServerFrameSchema } from "../gen/parlour/wire/v2/frames_pb";
import { sit, snapshot, socket } from "../testing/table";

/** Sends these thirds of the snapshot of that number. */
function tellParts(number: number, ...indexes: number[]) {
  const frame = create(ServerFrameSchema, { state: snapshot({ number }) });
  const bytes = toBinary(ServerFrameSchema, frame);
  const size = Math.ceil(bytes.length / 3);
  for (const index of indexes) {
    const data = bytes.slice(index * size, (index + 1) * size);
    socket().tell({ part: { id: number, index, count: 3, data } });
  }
}

test("a frame in parts is read when the last comes, in any order and with repeats", () => {
  const { room } = sit();
  tellParts(2, 2, 0, 0);
  expect(room.state.number).toBe(1);
  tellParts(2, 1);
  expect(room.state).toMatchObject(snapshot({ number: 2 }));
});

test("the parts of two frames may be mixed", () => {
  const { room } = sit();
  tellParts(2, 0, 1);
  tellParts(3, 0, 1);
  tellParts(2, 2);
  expect(room.state.number).toBe(2);
  tellParts(3, 2);
  expect(room.state.number).toBe(3);
});

test("frames that lost a part are forgotten, and do not hold up a later one", () => {
  const { room } = sit();
  for (let number = 2; number < 10; number++) tellParts(number, 0, 1);
  tellParts(2, 2);
  expect(room.state.number).toBe(1);
  tellParts(10, 0, 1, 2);
  expect(room.state.number).toBe(10);
});
