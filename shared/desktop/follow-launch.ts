/** Takes the session where flags, a link or a code ask it to go. */
import type { CodeContents } from '../records/codes/contents';
import { hasFixedParts, PRESET_IDS, PRESETS, type PresetId } from '../rules/presets';
import { gameOn, lastPreset, ownGameId, presetGame } from '../session/choices';
import { readAnswers } from '../session/custom';
import { acceptInvitation } from '../session/invitations';
import { chooseWords, navigate, type Arrival } from '../session/navigation';
import type { Ports } from '../session/ports';
import type { Session } from '../session/session';
import { update } from '../session/update';
import type { Language } from '../words/languages';
import { languageOf, type OwnList } from '../words/words';
import type { Choices, Launch } from './launch';

type Step = (session: Session) => Promise<Arrival> | Arrival;

/** A list that is here already is played on, rather than kept twice. */
function playList(
  session: Session,
  list: Omit<OwnList, 'id'>,
  game: PresetId,
  ports: Ports,
): Promise<Arrival> {
  const contents = ({ name, entries }: Omit<OwnList, 'id'>): string => JSON.stringify([name, entries]);
  const known = session.lists.find((other) => contents(other) === contents(list));
  const id = known?.id ?? ports.chance().id;
  const lists = known ? session.lists : [...session.lists, { ...list, id }];
  return navigate({ ...session, lists }, { type: 'play-list', list: id, game }, ports);
}

function languageIn(code: CodeContents): Language | null {
  if (code.type === 'game') return code.language;
  if (code.type === 'list') return languageOf(code.list);
  return languageOf((code.type === 'invitation' ? code.invitation : code).challenge.words);
}

function followCode(session: Session, code: CodeContents, ports: Ports): Promise<Arrival> | Arrival {
  if (code.type === 'invitation') return acceptInvitation(session, code.invitation, ports);
  if (code.type === 'list') return playList(session, code.list, 'classic', ports);
  if (code.type === 'challenge')
    return navigate(
      session,
      { type: 'round', request: { kind: 'challenge', challenge: code.challenge } },
      ports,
    );
  const { name, spec, language, length } = code;
  const game = { id: ownGameId(spec), name, spec, words: { language, length } };
  return update(session, { type: 'dialog', dialog: 'maker', subject: { game } }, ports.now());
}

/** Most launches have no code, so its readers are loaded only now. */
function stepsOfCode(text: string, fallback: Language, ports: Ports): Step[] {
  const decoding = import('../records/codes').then(({ decodeCode }) => decodeCode(text));
  return [
    async (session) => {
      const code = await decoding;
      if (typeof code === 'string' || session.settings.language) return session;
      return chooseWords(session, { language: languageIn(code) ?? fallback }, ports.now());
    },
    async (session) => {
      const code = await decoding;
      return typeof code === 'string' ? { code } : followCode(session, code, ports);
    },
  ];
}

async function followChoices(
  session: Session,
  choices: Choices,
  language: Language,
  ports: Ports,
): Promise<Arrival> {
  const { settings } = session;
  const { game, words, list, practice } = choices;
  if (list) {
    const { parseList } = await import('../words/lists/parser');
    const { entries, script, problems } = parseList(list.text, language);
    return entries.length > 0 && problems.length === 0
      ? playList(session, { name: list.name, entries, script, shuffled: false }, game ?? 'classic', ports)
      : update(session, { type: 'dialog', dialog: 'lists', subject: { list } }, ports.now());
  }
  if (!words)
    return navigate(
      session,
      { type: 'go', game: game ?? lastPreset(settings), mode: practice ? 'practice' : 'daily' },
      ports,
    );

  // Words without a game are played in the current one if it has that many boards.
  const id =
    game ??
    [lastPreset(settings), ...PRESET_IDS]
      .filter(hasFixedParts)
      .find((other) => PRESETS[other].boards === words.length);
  const chosen = gameOn(presetGame(settings, id ?? lastPreset(settings)), session.today);
  const read = await readAnswers(words, chosen, language, ports);
  if ('code' in read) return read;
  const request = {
    kind: 'custom',
    answers: read.answers,
    game: { ...chosen, words: { language, length: read.length } },
  } as const;
  return navigate(session, { type: 'round', request }, ports);
}

/**
 * The steps that a launch takes, in order. The choice of words is a step of its own, so that a complaint
 * about the rest is made in the language that was asked for. `fallback` serves before any has been chosen.
 */
export function stepsOf(launch: Launch, fallback: Language, ports: Ports): Step[] {
  if ('code' in launch) return stepsOfCode(launch.code, fallback, ports);
  const { language } = launch;
  if ('problem' in launch)
    return [
      (session) => (language ? navigate(session, { type: 'words', change: { language } }, ports) : session),
      () => launch.problem,
    ];

  const { length, game, practice, words, list } = launch;
  const changeIn = ({ settings }: Session): { language: Language; length: number } => ({
    language: language ?? settings.language ?? fallback,
    length: length ?? settings.length,
  });
  if (!game && !practice && !words && !list)
    return [(session) => navigate(session, { type: 'words', change: changeIn(session) }, ports)];
  return [
    (session) => chooseWords(session, changeIn(session), ports.now()),
    (session) => followChoices(session, launch, changeIn(session).language, ports),
  ];
}
