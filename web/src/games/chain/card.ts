import type { GameKind } from "../../gen/parlour/wire/v2/room_pb";
import { t } from "../../text/language.svelte";
import type { GameCard } from "../game";
import Art from "./Art.svelte";

export const card: GameCard = {
  id: "chain",
  kind: 2 satisfies GameKind.CHAIN,
  name: () => t("chain-name"),
  blurb: () => t("chain-blurb"),
  Art,
  load: async () => (await import("./chain")).game,
};
