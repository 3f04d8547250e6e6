import type * as en from '../en/games';

export const games: typeof en.games = {
  classic: { name: 'Clásico', line: (rows) => `Adivina la palabra en ${rows} intentos.` },
  duo: { name: 'Dúo', line: (rows) => `Dos palabras en ${rows} intentos.` },
  quad: { name: 'Cuarteto', line: (rows) => `Cuatro palabras en ${rows} intentos.` },
  reverse: { name: 'Al revés', line: (rows) => `Aguanta ${rows} intentos sin acertar.` },
  liar: { name: 'Mentiroso', line: () => 'Contra reloj, y las casillas mienten.' },
  'liar-hard': { name: 'Mentiroso difícil', line: () => 'La mitad de tiempo y más mentiras.' },
  endless: { name: 'Mentiroso sin fin', line: () => 'Cada acierto te da más tiempo.' },
  evasive: { name: 'Fugitiva', line: () => 'La palabra se escapa. Acorrálala.' },
  octo: { name: 'Octeto', line: (rows) => `Ocho palabras en ${rows} intentos.` },
  'boards-16': { name: 'Dieciséis', line: (rows) => `16 palabras en ${rows} intentos.` },
  'boards-32': { name: 'Treinta y dos', line: (rows) => `32 palabras en ${rows} intentos.` },
  sequence: { name: 'En cadena', line: () => 'Cuatro palabras, de una en una.' },
  rescue: { name: 'Rescate', line: () => 'Salva un Cuarteto que empezó mal.' },
  sprint: { name: 'Sprint', line: () => 'Palabra tras palabra, sin mentiras.' },
  twist: { name: 'Sorpresa', line: () => 'Un juego distinto cada día.' },
};

export const names: typeof en.names = {
  ownGame: 'Juego propio',
  kinds: {
    daily: 'Partida diaria',
    archive: 'Día anterior',
    practice: 'Práctica',
    custom: 'Personalizada',
    challenge: 'Desafío',
    replay: 'Sin registro',
  },
  dayNumber: (day) => `n.º ${day}`,
  rules: {
    'keep-found': {
      name: 'Modo difícil',
      line: 'Las letras correctas no se mueven y hay que usar las ya descubiertas.',
    },
    'every-clue': { name: 'Modo estricto', line: 'Solo valen palabras que aún puedan ser la respuesta.' },
    'common-only': {
      name: 'Solo palabras comunes',
      line: 'Solo valen palabras de uso diario: hasta cinco letras, solo las de la lista de respuestas. Mucho más difícil.',
    },
    'ambers-move': { name: 'Mover todas las amarillas', line: 'Si la desactivas, basta con mover una.' },
    'take-backs': {
      name: 'Deshacer intentos',
      line: 'Puedes deshacer hasta tres, salvo el que dé con la palabra.',
    },
  },
  anyAmber: 'Basta una amarilla',
  modifiers: {
    flashlight: { name: 'Linterna', line: 'Solo se ven tus dos últimos intentos.' },
    scramble: {
      name: 'Teclado loco',
      line: 'Solo sirven las teclas en pantalla, que se mezclan tras cada intento.',
    },
    abjad: { name: 'Abyad', line: 'Las vocales no revelan nada.' },
  },
};
