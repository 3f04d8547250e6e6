import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import type * as en from '../en/launch';
import { any, counted } from './basics';
import { games } from './games';

export const dictionaries: typeof en.dictionaries = {
  pt: 'dizionario portoghese',
  en: 'dizionario inglese',
  es: 'dizionario spagnolo',
  fr: 'dizionario francese',
  it: 'dizionario italiano',
  de: 'dizionario tedesco',
};

export const launchProblems: typeof en.launchProblems = {
  'bad-language': ({ value, options }) => `Letrap non ha la lingua «${value}». Usa ${any(options)}.`,
  'bad-game': ({ value, options }) => `«${value}» non è un gioco. Usa ${any(options)}.`,
  'bad-length': ({ value, options }) => `«${value}» non è una lunghezza valida. Usa ${any(options)}.`,
  'bad-link': ({ value }) => `Letrap non riconosce il link «${value}».`,
  'not-understood': ({ value }) => `Letrap non capisce «${value}». Usa --help per vedere le opzioni.`,
  'no-value': ({ value }) => `Manca un valore dopo «${value}».`,
  'bad-word': ({ value, language }) =>
    `«${value}» non è una parola da 4 a 8 lettere del ${dictionaries[language]}.`,
  'word-length': ({ value, length }) => `Le parole di questa partita hanno ${length} lettere, «${value}» no.`,
  'word-count': ({ game, least, most }) =>
    `${game ? `Il gioco ${games[game].name}` : 'Questo gioco'} richiede ${least < most ? `da ${least} a ` : ''}${counted(most, 'parola', 'parole diverse')}.`,
  'beside-code': ({ value }) => `Il codice contiene già il gioco e le parole. Togli l’opzione ${value}.`,
  'beside-list': ({ value }) => `La lista contiene già le parole. Togli l’opzione ${value}.`,
  'list-too-short': ({ needed }) =>
    `Questo gioco richiede ${needed} parole della stessa lunghezza e la lista ne ha meno.`,
  'needs-dictionary': () => 'Questo gioco richiede un dizionario e la lista non ne usa nessuno.',
  'list-gone': () => 'Quella lista è stata eliminata.',
  'list-too-large': ({ file }) => `«${file}» supera il limite di ${LIST_LIMIT_MB} MB per una lista.`,
  'list-not-utf8': ({ file }) =>
    `«${file}» non è un testo UTF-8. Salvalo come «CSV UTF-8» o incolla le parole.`,
  'list-missing': ({ file }) => `Impossibile trovare il file «${file}».`,
  'list-unreadable': ({ file }) => `Impossibile leggere «${file}» come file.`,
  'no-code': () => 'Non è un codice di Letrap. I codici iniziano con LT1.',
  mistyped: () => 'Il codice è sbagliato o incompleto. Controllalo e riprova.',
  'newer-code': () => 'Il codice viene da una versione più recente di Letrap. Aggiorna l’app per aprirlo.',
};
