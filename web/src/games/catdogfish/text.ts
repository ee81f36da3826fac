import { Verdict } from "../../gen/parlour/wire/v2/catdogfish_pb";
import { named } from "../../text/language.svelte";

export function verdictText(verdict: Verdict): string {
  return named("verdict", Verdict[verdict]) ?? "";
}
