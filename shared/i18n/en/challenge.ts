/** Making a code, and entering one. */

export const challenge = {
  thisRound: 'With this round',
  thisRoundLine: 'Your friend gets the same words, rules and lies.',
  ownWord: 'With a word of your own',
  wordsLabel: (count: number): string => (count === 1 ? 'Your word' : `Your ${count} words`),
  make: 'Make code',
  show: 'Show the word',
  playHere: 'Play it here',
  copyCode: 'Copy code',
  copyLink: 'Copy link',
  copied: 'Copied',
  codeLabel: 'Code or link of a challenge, game or word list',
  codeLine: 'Your current round is kept, and you can come back to it.',
  play: 'Play',
};
