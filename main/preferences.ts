/** The player's language and theme, as main needs them. */
import { app, nativeTheme } from 'electron';
import { languageNamed } from '../shared/desktop/launch-language';
import { loadStrings, localeOf, type Strings } from '../shared/i18n';
import type { Locale } from '../shared/records/saved';
import type { Language } from '../shared/words/languages';
import type { Profile } from './storage/profile';

export function systemLanguage(): Language {
  return languageNamed(app.getPreferredSystemLanguages().at(0) ?? '') ?? 'en';
}

export function localeFor({ session }: Profile): Locale {
  return localeOf(session.value?.settings, systemLanguage());
}

export function stringsFor(profile: Profile): Promise<Strings> {
  return loadStrings(localeFor(profile));
}

export function applyTheme({ session }: Profile): void {
  const theme = session.value?.settings.theme ?? 'system';
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
}
