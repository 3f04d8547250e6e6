/** A language by its code, with or without a region: `pt`, `pt-BR`, `en_US.UTF-8`. */
import { LANGUAGE_IDS, type Language } from '../words/languages';

export function languageNamed(name: string): Language | undefined {
  const code = /^([a-z]{2})(?:[-_][\w.@-]+)?$/.exec(name.toLowerCase())?.[1];
  return LANGUAGE_IDS.find((id) => id === code);
}
