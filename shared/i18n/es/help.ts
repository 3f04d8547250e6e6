import type * as en from '../en/help';
import { all, guesses } from './basics';

export const help: typeof en.help = {
  parts: {
    find: (length, rows) =>
      `Adivina la palabra oculta de ${length} letras${rows ? ` en ${guesses(rows)}` : ''}. Escribe una palabra y pulsa Enter: los colores te dicen si te acercas.`,
    findSeveral: (boards, length, rows) =>
      `Adivina ${boards} palabras ocultas de ${length} letras en ${guesses(rows)}. Cada intento se juega en todos los tableros que queden por resolver.`,
    survive: (rows) =>
      `Juega ${rows} palabras sin dar con la oculta. Tienes que obedecer a los colores, que te empujan hacia ella. Pierdes si la escribes o si es la única que te queda por jugar.`,
    splitKeys: 'Cuando descubres una letra, su tecla muestra una marca por tablero, en el mismo orden.',
    manyBoards:
      'Cada tablero pequeño resume sus filas: las letras colocadas y, bajo cada casilla, las descubiertas que podrían ir ahí. Haz clic en uno, o pulsa Av Pág, para ver sus filas y sus teclas.',
    inTurn: 'Cada tablero sigue tapado hasta que resuelves el anterior. Entonces muestra todos tus intentos.',
    headStart: 'El juego empezó por ti, y empezó mal. Ahora te toca a ti.',
    lies: (inTen, length) =>
      `De cada 10 intentos fallidos, ${inTen} muestran alguna casilla falsa. Si sospechas de una, márcala con un clic o, en la última fila, con las teclas del 1 al ${length}.`,
    liesLast: (seconds) =>
      seconds
        ? `Cada mentira se corrige a los ${seconds} segundos.`
        : 'Las mentiras duran hasta que aciertas la palabra.',
    evasive:
      'No hay una palabra elegida. Se esconde entre muchas y esquiva cada intento con los colores que más le convienen, aunque nunca miente. Acorrálala con el mínimo de intentos.',
    countdown: (seconds) => `Tienes ${seconds} segundos. El reloj arranca con tu primera letra.`,
    run: (seconds, bonus) =>
      `Luego viene otra, y otra más. Empiezas con ${seconds} segundos y ganas ${bonus} por palabra.`,
    hintsAt: (left) =>
      left.length === 1
        ? `Puedes pedir una pista cuando quedan ${left[0]} segundos, pero resta puntos.`
        : `Puedes pedir pistas cuando quedan ${all(left.map(String))} segundos, pero restan puntos.`,
    hintsEvery: (seconds) => `Puedes pedir una pista cada ${seconds} segundos, pero resta puntos.`,
    freeHints:
      '¿No te sale? En las partidas de práctica hay pistas. Si usas una, la partida queda marcada «con ayuda».',
    accents: 'Escribe sin tildes: aparecen solas.',
    anyLetters: 'Estas palabras no tienen diccionario, así que vale cualquier combinación de letras.',
  },
  legend: {
    clues: {
      correct: (letter) => `La ${letter} está en la palabra, en esta casilla.`,
      present: (letter) => `La ${letter} está en la palabra, en otra casilla.`,
      absent: (letter) => `La ${letter} no está en la palabra.`,
    },
    obligations: {
      correct: (letter) => `Fija: las siguientes palabras llevan la ${letter} en esta casilla.`,
      present: (letter) => `Debe moverse: las siguientes llevan la ${letter} en una casilla nueva.`,
      absent: (letter) => `Eliminada: ya no puedes escribir la ${letter}.`,
      spent: (letter) => `Agotada: no hay otra ${letter} en la palabra, pero aún puedes usarla.`,
    },
  },
  lieTold: (letter) => `La ${letter} jura que está en su lugar…`,
  lieExposed: '…pero mentía. La esquina se rompe cuando se sabe la verdad.',
  dodge: (guess) => `Podía ser ${guess}, así que huye a palabras que te digan poco.`,
  options: 'En el menú Reglas',
  start: 'Jugar',
  typing: 'Durante la partida',
  menu: 'En cualquier pantalla',
  keys: {
    submit: 'Enviar el intento',
    erase: 'Borrar una letra',
    step: 'Mover el cursor',
    skip: 'Dejar un hueco',
    recall: 'Recuperar la palabra rechazada',
    pick: 'Elegir el tablero anterior o el siguiente',
    suspect: 'Mentiroso: marcar una casilla de la última fila',
    scramble: 'Teclado loco: elegir una tecla y pulsarla',
    close: 'Cerrar un diálogo o pausar el reloj',
  },
};
