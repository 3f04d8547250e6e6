import { shippedLexicons } from '../../shared/words/shipped';

const FILES = import.meta.glob<string>('../../assets/words/*/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const lexicons = shippedLexicons(
  (language, list) => FILES[`../../assets/words/${language}/${list}.txt`],
);
