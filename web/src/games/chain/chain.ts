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
};
