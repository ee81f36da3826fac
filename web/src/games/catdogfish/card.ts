import type { GameKind } from "../../gen/parlour/wire/v2/room_pb";
import { t } from "../../text/language.svelte";
import type { GameCard } from "../game";
import Art from "./Art.svelte";

export const card: GameCard = {
  id: "catDogFish",
  kind: 1 satisfies GameKind.CAT_DOG_FISH,
  name: () => t("cdf-name"),
  blurb: () => t("cdf-blurb"),
  Art,
  load: async () => (await import("./catdogfish")).game,
};
