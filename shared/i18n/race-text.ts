/** What is said of a race, and what is pasted to a friend. */
import { encodeCode, fitsInMessage, invitationOf, linkTo } from '../records/codes';
import type { Rival } from '../records/race';
import type { GhostView } from '../view/ghost';
import type { ResultView, RoundView } from '../view/round-view';
import type { Strings } from '.';
import { shareCard } from './share';

export function rivalName(rival: Rival, { race }: Strings): string {
  return 'coach' in rival ? race.coach(rival.coach) : rival.name || race.friend;
}

/** A round that a friend sent is answered with a reply. One too long for a message goes as a plain challenge. */
export function invitationText(
  round: RoundView,
  result: ResultView,
  ghost: GhostView | null,
  name: string,
  t: Strings,
): { text: string; isRace: boolean } {
  const invitation = invitationOf(result.record, name.trim());
  const race = encodeCode({ type: 'invitation', invitation });
  const isRace = fitsInMessage(race);
  const code = isRace ? race : encodeCode({ type: 'challenge', challenge: invitation.challenge });
  const { title, score } = shareCard(round, result, t);
  const say = isRace && ghost && 'name' in ghost.rival ? t.race.reply : t.race.invitation;
  return { text: `${say(invitation.name, title, score)}\n${linkTo(code)}`, isRace };
}

/** What a screen reader hears of the rival: each guess, and the end. */
export function ghostSpeech(before: GhostView | null, after: GhostView | null, t: Strings): string | null {
  if (!before || !after) return null;
  const name = rivalName(after.rival, t);
  if (after.verdict && !before.verdict) return `${t.race.verdicts[after.verdict](name)}.`;
  if (after.ending && !before.ending) return t.race.finished(name, t.outcomeTags[after.ending.outcome]);
  return after.guesses > before.guesses ? t.race.played(name, after.guesses) : null;
}
