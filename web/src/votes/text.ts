import { MotionKind, Outcome, type MotionView } from "../gen/parlour/wire/v2/votes_pb";
import { t } from "../text/language.svelte";

export function question({ kind, word, otherWord }: MotionView): string {
  if (kind === MotionKind.MERGE) return t("vote-merge", { word, other: otherWord });
  if (kind === MotionKind.CHALLENGE) return t("vote-challenge", { word });
  return otherWord
    ? t("vote-protest-meant", { word, meant: otherWord })
    : t("vote-protest", { word });
}

export function ruling({ kind, outcome, voters, yes, no }: MotionView): string {
  const stood =
    kind === MotionKind.MERGE
      ? t("vote-merged")
      : kind === MotionKind.CHALLENGE
        ? t("vote-struck")
        : t("vote-accepted");
  return t("label", {
    label: outcome === Outcome.STOOD ? stood : t("vote-failed"),
    text: voters || yes || no ? t("vote-count", { yes, no }) : t("vote-unopposed"),
  });
}
