/** The dialog of a player's own lists. */
import type { lists as english } from '../en/lists';

export const lists: typeof english = {
  title: 'Suas listas',
  open: 'Abrir uma lista de palavras',
  export: 'Exportar a lista',
};
