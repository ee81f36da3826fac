import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ChainMoveSchema } from "../../gen/parlour/wire/v2/chain_pb";
import type { RoomState } from "../../gen/parlour/wire/v2/room_pb";
import type { Command } from "../../net/frames";

type Moves = Exclude<MessageInitShape<typeof ChainMoveSchema>, { $typeName: string }>;

export const move = (move: Moves["move"]): Command => ({ case: "chain", value: { move } });
export const viewOf = ({ game }: RoomState) => (game.case === "chain" ? game.value : undefined);
export const lobbyOf = ({ lobby }: RoomState) =>
  lobby.case === "chainLobby" ? lobby.value : undefined;
