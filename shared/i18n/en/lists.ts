/** The dialog of a player's own lists. */
export const lists = {
  title: 'Your lists',
  open: 'Open a word list',
  export: 'Export the list',
};
