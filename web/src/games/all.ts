import { card as catDogFish } from "./catdogfish/card";
import { card as chain } from "./chain/card";
import type { GameCard } from "./game";

export const GAMES: GameCard[] = [catDogFish, chain];
