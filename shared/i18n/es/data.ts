import type * as en from '../en/data';
import { counted, numbers, rounds } from './basics';

const { number } = numbers;

export const data: typeof en.data = {
  historyFile: 'Historial de Letrap',
  transfers: {
    exported: (detail) => `Historial exportado: ${rounds(detail.rounds)}.`,
    'list-exported': () => 'Lista exportada.',
    imported: ({ added, known, balances }) =>
      `${counted(added, 'partida añadida', 'partidas añadidas')}.${known > 0 ? ` Ya tenías ${number(known)}.` : ''}${balances ? ` Rachas traídas de otros juegos: ${number(balances)}.` : ''}`,
    unwritable: () =>
      'No se pudo escribir el archivo, así que nada cambió. Puede que el disco esté lleno, o que la carpeta esté en uso o sea de solo lectura.',
    unreadable: () => 'No se importó nada: no se pudo leer el archivo.',
    'too-large': ({ limit }) => `Nada cambió: el archivo supera el límite de ${number(limit)} MB.`,
    'too-deep': () => 'No se importó nada: el archivo tiene muchos más niveles que un historial de Letrap.',
    'not-utf8': () =>
      'No se importó nada: el archivo no es texto UTF-8. Si lo editaste, guárdalo como UTF-8.',
    'not-json': () => 'No se importó nada: el archivo está incompleto o dañado, o no es JSON.',
    'not-letrap': () => 'No se importó nada: ese archivo no es un historial de Letrap.',
    'newer-file': () =>
      'No se importó nada: el archivo es de una versión más reciente de Letrap. Actualiza primero la aplicación.',
    'bad-balance': () => 'No se importó nada: las cifras que el archivo trae de otro juego están dañadas.',
    'bad-round': ({ round, field }) =>
      `No se importó nada: la partida ${number(round)} del archivo está dañada (${field}).`,
  },
  storage: {
    recovered: 'Un archivo guardado estaba dañado y se recuperó de su otra copia.',
    damaged:
      'Parte de los datos guardados no se pudo reparar. Se conservó todo lo legible y se apartaron los archivos dañados.',
    newer:
      'Tu historial se guardó con una versión más reciente de Letrap y queda intacto. Nada de lo que juegues se guardará hasta que actualices.',
    unreadable:
      'Algunos archivos guardados no se pueden leer ahora, quizá porque otro programa los está usando. Quedan intactos y Letrap lo sigue intentando.',
    'cannot-save':
      'Letrap no puede guardar: quizá el disco esté lleno o la carpeta sea de solo lectura. Puedes seguir jugando.',
  },
  cannotOpen: 'No se pudo abrir esa partida. Sigue guardada y lo demás está intacto.',
  about: {
    licences: 'Licencias',
    credits: [
      'Un juego de palabras sin conexión. El código tiene licencia MIT.',
      [
        'Palabras en español: RLA-ES.',
        'Inglés: las listas del juego de The New York Times, a través del paquete wordles; word-list; SCOWL; WordNet.',
        'Portugués: VERO y el diccionario de sinónimos de LibreOffice.',
        'Francés: Grammalecte y Lefff.',
        'Italiano: Morph-it! Alemán: Morphy y LanguageTool.',
        'Frecuencias: wordfreq y OpenSubtitles, de OPUS.',
      ].join('\n'),
      'Las definiciones y esta traducción las escribió un modelo de IA.',
      'Tipografías: Outfit y JetBrains Mono (OFL 1.1). Hecho con Electron y Svelte (MIT).',
    ].join('\n\n'),
  },
};
