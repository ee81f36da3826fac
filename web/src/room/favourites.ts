// The settings that this device last chose, for each game in each language.

import { create, fromJson, toJson, type JsonValue } from "@bufbuild/protobuf";
import { onDevice } from "../device/storage";
import type { GameCard, Settings } from "../games/game";
import { GameSettingsSchema } from "../gen/parlour/wire/v2/room_pb";
import { interfaceLanguage } from "../text/language.svelte";

const keyOf = (game: string | undefined) => `settings.${game}.${interfaceLanguage()}`;

export function rememberSettings(settings: Settings): void {
  const message = create(GameSettingsSchema, settings);
  onDevice.write(keyOf(message.settings.case), toJson(GameSettingsSchema, message));
}

export async function favouriteSettings(card: GameCard): Promise<Settings | undefined> {
  const game = await card.load();
  try {
    return fromJson(GameSettingsSchema, onDevice.read(keyOf(card.id)) as JsonValue);
  } catch {
    return game.firstSettings(interfaceLanguage());
  }
}
