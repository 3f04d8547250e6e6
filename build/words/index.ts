/** `npm run words -- [--coverage] [language…]`: rebuilds assets/words, or checks what it accepts. */
import { LANGUAGE_IDS, LENGTHS, type Language } from '../../shared/words/languages';
import { coverage, LEAST_COVERAGE } from './coverage';
import { DEFINED, writeDefinitions } from './definitions';
import { german } from './languages/de';
import { english } from './languages/en';
import { spanish } from './languages/es';
import { french } from './languages/fr';
import { italian } from './languages/it';
import { portuguese } from './languages/pt';
import { writeLicences } from './licences';
import { writeList } from './lists';
import { writeSchedule } from './schedule';
import type { Source } from './source';
import { tiers } from './tiers';

const SOURCES: Record<Language, () => Source> = {
  en: english,
  pt: portuguese,
  es: spanish,
  fr: french,
  it: italian,
  de: german,
};

function build(language: Language): void {
  for (const [tier, pairs] of Object.entries(tiers(language, SOURCES[language]()))) {
    const counts = LENGTHS.map((length) => {
      const words = pairs.filter(([key]) => key.length === length).map(([, word]) => word);
      writeList(language, length, `${tier}.txt`, words);
      return String(words.length).padStart(8);
    });
    console.log(`${language} ${tier.padEnd(8)}${counts.join('')}`);
  }
  for (const length of LENGTHS) writeSchedule(language, length);
  if (DEFINED.includes(language)) {
    console.log(`${language}: ${writeDefinitions(language).length} five-letter answers lack a definition`);
  }
}

function check(language: Language): void {
  const share = coverage(language);
  console.log(`${language}: ${(share * 100).toFixed(1)}% accepted, by use`);
  if (share < LEAST_COVERAGE) process.exitCode = 1;
}

const args = process.argv.slice(2);
const named = LANGUAGE_IDS.filter((language) => args.includes(language));
const languages = named.length > 0 ? named : LANGUAGE_IDS;

if (args.some((arg) => ![...LANGUAGE_IDS, '--coverage'].includes(arg))) {
  console.error(`Usage: npm run words -- [--coverage] [${LANGUAGE_IDS.join('] [')}]`);
  process.exitCode = 2;
} else if (args.includes('--coverage')) {
  languages.forEach(check);
} else {
  console.log(`${'letters'.padEnd(11)}${LENGTHS.map((length) => String(length).padStart(8)).join('')}`);
  languages.forEach(build);
  writeLicences();
}
