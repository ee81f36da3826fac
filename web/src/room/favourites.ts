// The settings that this device last chose, for each game in each room language.

import { clone, create, fromJson, toJson, type JsonValue } from "@bufbuild/protobuf";
import { onDevice } from "../device/storage";
import type { GameCard, Settings } from "../games/game";
import { GameSettingsSchema } from "../gen/parlour/wire/v2/room_pb";

const keyOf = (game: string | undefined, language: string) => `settings.${game}.${language}`;

export function rememberSettings(settings: Settings, language: string): void {
  const message = clone(GameSettingsSchema, create(GameSettingsSchema, settings));
  // A list's id means nothing in another room, which would refuse the settings for it.
  if (message.settings.case === "catDogFish") message.settings.value.ownLists = [];
  onDevice.write(keyOf(message.settings.case, language), toJson(GameSettingsSchema, message));
}

export function favouriteSettings(card: GameCard, language: string): Settings | undefined {
  try {
    const remembered = fromJson(
      GameSettingsSchema,
      onDevice.read(keyOf(card.id, language)) as JsonValue,
    );
    // Turning them off is a choice for one room, and would be forgotten by the next evening.
    if (remembered.settings.value) remembered.settings.value.communityWords = true;
    return remembered;
  } catch {
    return undefined;
  }
}
