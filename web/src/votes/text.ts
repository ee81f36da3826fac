import { MotionKind, Outcome, type MotionView } from "../gen/parlour/wire/v2/votes_pb";
import { t } from "../text/language.svelte";
import type { Voting } from "./voting";

export function question({ kind, word, otherWord }: MotionView): string {
  if (kind === MotionKind.MERGE) return t("vote-merge", { word, other: otherWord });
  if (kind === MotionKind.SPLIT) return t("vote-split", { pair: word });
  if (kind === MotionKind.CHALLENGE) return t("vote-challenge", { word });
  return otherWord
    ? t("vote-protest-meant", { word, meant: otherWord })
    : t("vote-protest", { word });
}

function stood({ kind, kept }: MotionView, voting: Voting): string {
  if (kind === MotionKind.MERGE) return t("vote-merged");
  if (kind === MotionKind.SPLIT) return t("vote-parted");
  if (kind === MotionKind.CHALLENGE) return t("vote-struck");
  return kept ? t("vote-kept") : voting.unkept();
}

export function ruling(motion: MotionView, voting: Voting): string {
  const { outcome, voters, yes, no } = motion;
  return t("label", {
    label: outcome === Outcome.STOOD ? stood(motion, voting) : t("vote-failed"),
    text: voters || yes || no ? t("vote-count", { yes, no }) : t("vote-unopposed"),
  });
}

const MOST_NAMED = 4;

/** Whose scores a vote moved. Many who moved alike are counted, but the viewer is always named. */
export function shortChanges({ changes }: MotionView, yourId: number) {
  const others = changes.filter(({ seatId }) => seatId !== yourId);
  const counted = [...new Set(others.map(({ points }) => points))]
    .map((points) => ({ points, seats: others.filter((each) => each.points === points).length }))
    .filter(({ seats }) => seats > MOST_NAMED);
  const named = changes.filter(
    ({ seatId, points }) => seatId === yourId || !counted.some((each) => each.points === points),
  );
  return { named, counted };
}
