import { isLying } from '../../rules/spec';
import type * as en from '../en/maker';
import { all, guesses } from './basics';

export const maker: typeof en.maker = {
  title: 'Crea tu propio juego',
  summary(parts, length, { rows, seconds }) {
    const { goal, boards, order, start, marks, clock } = parts;
    const size = length === null ? '' : ` de ${length} letras`;
    const one = `una palabra${size}${clock === 'run' ? ' tras otra' : ''}`;
    const aim =
      goal === 'survive'
        ? `Evita ${one} durante ${guesses(rows ?? 0)}`
        : `${marks === 'evasive' ? 'Acorrala' : 'Adivina'} ${boards > 1 ? `${boards} palabras${size}` : one}${order === 'in-turn' ? ', de una en una,' : ''}${rows ? ` en ${guesses(rows)}` : ''}`;
    const twists = [
      start === 'head-start' && 'después de un mal comienzo',
      isLying(parts) && (marks === 'lying' ? 'con casillas que mienten' : 'con casillas que mienten mucho'),
      marks === 'evasive' && 'mientras te esquiva',
      clock === 'countdown' && `en menos de ${seconds} segundos`,
      clock === 'run' && 'hasta que se acabe el tiempo',
    ].filter((twist) => twist !== false);
    return twists.length > 0 ? `${aim}, ${all(twists)}.` : `${aim}.`;
  },
  problems: {
    'survive-boards': 'Para evitarla hace falta un solo tablero: ninguna palabra obedecería a dos.',
    'survive-marks': 'Para evitarla, los colores deben ser sinceros: deciden lo que puedes escribir.',
    'evasive-boards': 'Una palabra fugitiva necesita el tablero para ella sola.',
    'lies-boards': 'Las mentiras admiten hasta cuatro tableros. Con más, nadie podría seguirlas.',
    'run-boards': 'Una serie de palabras usa un solo tablero.',
    'order-boards': 'Para ir de uno en uno hacen falta al menos dos tableros.',
    'option-not-offered': 'Este juego no tiene esa regla.',
  },
  parts: {
    goal: 'Objetivo',
    boards: 'Tableros',
    order: 'Orden',
    start: 'Comienzo',
    marks: 'Colores',
    clock: 'Reloj',
  },
  choices: {
    goal: { find: 'Adivinarla', survive: 'Evitarla' },
    order: { together: 'A la vez', 'in-turn': 'De uno en uno' },
    start: { empty: 'En blanco', 'head-start': 'Ya empezado' },
    marks: { honest: 'Sinceros', lying: 'Mienten', 'lying-hard': 'Mienten mucho', evasive: 'Esquivan' },
    clock: { none: 'Sin reloj', countdown: 'Contra reloj', run: 'En serie' },
  },
  length: 'Letras',
  extras: 'Extras',
  anyway: 'Elegirlo igualmente',
  surprise: 'Sorpréndeme',
  rules: 'Sus reglas',
  name: 'Nombre',
  namePrompt: 'Ponle nombre',
  play: 'Jugar',
  keep: 'Guardar en Inicio',
  kept: 'Ya está en Inicio',
  remove: 'Quitar de Inicio',
  send: 'Copiar código',
  sent: 'Código copiado',
};
