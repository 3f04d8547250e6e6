/** What is pasted to a friend, to invite them to a race. */
import { encodeCode, fitsInMessage, invitationOf, linkTo } from '../records/codes';
import type { GhostView } from '../view/ghost';
import type { ResultView, RoundView } from '../view/round-view';
import type { Strings } from '.';
import { shareCard } from './share';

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
