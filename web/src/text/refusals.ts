import { Refusal } from "../gen/parlour/wire/v2/refusal_pb";
import type { Refused } from "../net/room-connection";
import { named, t } from "./language.svelte";

/** What happened and what to do about it. A server newer than this page gives its own words. */
export function refusalText({ refusal, detail, least = 0, most = 0 }: Refused): string {
  return named("refusal", Refusal[refusal], { least, most }) ?? (detail || t("not-understood"));
}
