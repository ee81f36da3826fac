import { LongGame } from "../../gen/parlour/wire/v2/chain_pb";
import { t } from "../../text/language.svelte";
import type { Game } from "../game";
import Play from "./Play.svelte";
import Result from "./Result.svelte";
import SettingsDialog from "./SettingsDialog.svelte";
import Summary from "./Summary.svelte";

export const game: Game = {
  Play,
  Result,
  Summary,
  SettingsDialog,
  rules: () => t("chain-rules"),
  // Each language's own list has that language's tag for its id.
  firstSettings: (listId) => ({
    settings: {
      case: "chain",
      value: { listId, turnS: 30, longGame: LongGame.WITH_BOTS, communityWords: true },
    },
  }),
};
