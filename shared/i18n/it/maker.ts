import { isLying } from '../../rules/spec';
import type * as en from '../en/maker';
import { all, guesses } from './basics';

export const maker: typeof en.maker = {
  title: 'Crea il tuo gioco',
  summary(parts, length, { rows, seconds }) {
    const { goal, boards, order, start, marks, clock } = parts;
    const size = length === null ? '' : ` di ${length} lettere`;
    const one = `una parola${size}${clock === 'run' ? ' dopo l’altra' : ''}`;
    const aim =
      goal === 'survive'
        ? `Evita ${one} per ${guesses(rows ?? 0)}`
        : `${marks === 'evasive' ? 'Cattura' : 'Indovina'} ${boards > 1 ? `${boards} parole${size}` : one}${order === 'in-turn' ? ', una alla volta,' : ''}${rows ? ` in ${guesses(rows)}` : ''}`;
    const twists = [
      start === 'head-start' && 'dopo una brutta partenza',
      isLying(parts) && (marks === 'lying' ? 'con caselle che mentono' : 'con caselle che mentono spesso'),
      marks === 'evasive' && 'mentre cerca di scappare',
      clock === 'countdown' && `entro ${seconds} secondi`,
      clock === 'run' && 'finché c’è tempo',
    ].filter((twist) => twist !== false);
    return twists.length > 0 ? `${aim}, ${all(twists)}.` : `${aim}.`;
  },
  problems: {
    'survive-boards': 'Per evitarla serve una sola griglia: nessuna parola rispetterebbe gli indizi di due.',
    'survive-marks': 'Per evitarla servono colori sinceri, perché decidono che cosa puoi scrivere.',
    'evasive-boards': 'Una parola che scappa vuole la griglia tutta per sé.',
    'lies-boards': 'Con le bugie si arriva a quattro griglie. Oltre, nessuno ci starebbe dietro.',
    'run-boards': 'Una corsa si gioca su una sola griglia.',
    'order-boards': 'Per farne una alla volta servono almeno due griglie.',
    'option-not-offered': 'Questo gioco non prevede quella regola.',
  },
  parts: {
    goal: 'Scopo',
    boards: 'Griglie',
    order: 'Ordine',
    start: 'Partenza',
    marks: 'Colori',
    clock: 'Tempo',
  },
  choices: {
    goal: { find: 'Trovarla', survive: 'Evitarla' },
    order: { together: 'Insieme', 'in-turn': 'Una alla volta' },
    start: { empty: 'Da zero', 'head-start': 'In salita' },
    marks: { honest: 'Sinceri', lying: 'Bugiardi', 'lying-hard': 'Bugiardissimi', evasive: 'Sfuggenti' },
    clock: { none: 'Libero', countdown: 'Limitato', run: 'Corsa' },
  },
  length: 'Lettere',
  extras: 'Extra',
  anyway: 'Scegli comunque',
  surprise: 'Sorprendimi',
  rules: 'Le regole',
  name: 'Nome',
  namePrompt: 'Dagli un nome',
  play: 'Gioca',
  keep: 'Salva nella Home',
  kept: 'È nella Home',
  remove: 'Togli dalla Home',
  send: 'Copia codice',
  sent: 'Codice copiato',
};
