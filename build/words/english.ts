import { curated, packageList, type Vocabulary } from './sources';

export function english(isBlocked: (word: string) => boolean): Vocabulary {
  const published = packageList('wordles/wordles.json');
  return {
    accepted: [...published, ...packageList('wordles/nonwordles.json'), ...curated('en-added')],
    answers: published.filter((word) => !isBlocked(word)),
  };
}
