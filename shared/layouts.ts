import type { LayoutId } from './ids';

/** The on-screen keyboards' rows of letters. Enter and Backspace flank the last row. */
export const LAYOUTS: Record<LayoutId, readonly string[]> = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  dvorak: ['pyfgcrl', 'aoeuidhtns', 'qjkxbmwvz'],
  colemak: ['qwfpgjluy', 'arstdhneio', 'zxcvbkm'],
  alphabetical: ['abcdefghij', 'klmnopqrs', 'tuvwxyz'],
};
