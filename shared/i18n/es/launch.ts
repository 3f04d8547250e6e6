import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import type * as en from '../en/launch';
import { any, counted } from './basics';
import { games } from './games';

export const dictionaries: typeof en.dictionaries = {
  pt: 'diccionario de portugués',
  en: 'diccionario de inglés',
  es: 'diccionario de español',
  fr: 'diccionario de francés',
  it: 'diccionario de italiano',
  de: 'diccionario de alemán',
};

export const launchProblems: typeof en.launchProblems = {
  'bad-language': ({ value, options }) => `Letrap no tiene el idioma «${value}». Usa ${any(options)}.`,
  'bad-game': ({ value, options }) => `«${value}» no es un juego. Usa ${any(options)}.`,
  'bad-length': ({ value, options }) => `«${value}» no es una longitud de palabra. Usa ${any(options)}.`,
  'bad-link': ({ value }) => `Letrap no reconoce el enlace «${value}».`,
  'not-understood': ({ value }) => `Letrap no entiende «${value}». Usa --help para ver las opciones.`,
  'no-value': ({ value }) => `Falta un valor después de «${value}».`,
  'bad-word': ({ value, language }) =>
    `«${value}» no es una palabra de 4 a 8 letras del ${dictionaries[language]}.`,
  'word-length': ({ value, length }) =>
    `Las palabras de esta partida tienen ${length} letras, y «${value}» no.`,
  'word-count': ({ game, least, most }) =>
    `${game ? `El juego ${games[game].name}` : 'Este juego'} necesita ${least < most ? `de ${least} a ` : ''}${counted(most, 'palabra', 'palabras distintas')}.`,
  'beside-code': ({ value }) => `El código ya trae su juego y sus palabras. Quita la opción ${value}.`,
  'beside-list': ({ value }) => `La lista ya trae sus palabras. Quita la opción ${value}.`,
  'list-too-short': ({ needed }) =>
    `Este juego necesita ${needed} palabras de la misma longitud y la lista tiene menos.`,
  'needs-dictionary': () => 'Este juego necesita un diccionario y la lista no usa ninguno.',
  'list-gone': () => 'Esa lista se eliminó.',
  'list-too-large': ({ file }) => `«${file}» ocupa más de ${LIST_LIMIT_MB} MB: demasiado para una lista.`,
  'list-not-utf8': ({ file }) =>
    `«${file}» no es texto UTF-8. Guárdalo como «CSV UTF-8» o pega sus palabras.`,
  'list-missing': ({ file }) => `No se encontró el archivo «${file}».`,
  'list-unreadable': ({ file }) => `No se pudo leer «${file}» como archivo.`,
  'no-code': () => 'Eso no es un código de Letrap. Los códigos empiezan por LT1.',
  mistyped: () => 'Ese código está mal escrito o incompleto. Revísalo y vuelve a probar.',
  'newer-code': () =>
    'Ese código es de una versión más reciente de Letrap. Actualiza la aplicación para abrirlo.',
};
