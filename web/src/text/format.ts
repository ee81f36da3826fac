import { t } from "./language.svelte";

export function listed(items: string[]): string {
  return new Intl.ListFormat(t("language-locale")).format(items);
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
}
