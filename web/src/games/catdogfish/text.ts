import { Verdict } from "../../gen/parlour/wire/v2/catdogfish_pb";
import { named, t } from "../../text/language.svelte";
import type { ListKind } from "./lists";

export function verdictText(verdict: Verdict, list: ListKind = "closed"): string {
  if (list === "own" && verdict === Verdict.OFFICIAL) return t("cdf-on-own-list");
  if (list === "own" && verdict === Verdict.UNKNOWN) return t("cdf-not-on-own-list");
  if (list === "open" && verdict === Verdict.UNLISTED_CATEGORY) return t("cdf-beyond-list");
  // Where any word counts, nothing else is unknown.
  if (list !== "closed" && verdict === Verdict.UNKNOWN) return t("cdf-only-a-letter");
  return named("verdict", Verdict[verdict]) ?? "";
}
