import type { Ballot, MotionView } from "../gen/parlour/wire/v2/votes_pb";
import type { LiveRoom } from "../net/room.svelte";

/** What a game tells the vote screens, which know nothing else of it. */
export interface Voting {
  room: LiveRoom;
  language: string;
  nameOf(seatId: number): string;
  topicOf(motion: MotionView): string;
  /** What a protest comes to that stood, but whose word does not go to the dictionary. */
  unkept(): string;
  cast(motionId: number, ballot: Ballot): Promise<boolean>;
}
