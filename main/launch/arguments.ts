/** Sorts a command line into our flags and loose arguments, and drops what is meant for Electron or the system. */
import { languageNamed } from '../../shared/desktop/launch-language';
import { isPreset } from '../../shared/rules/presets';
import { choiceNamed, isYesOrNo, type Option } from './options';

/** A word processor turns two hyphens into a dash. */
const FLAG = /^((?:--?|[–—]-?)([^=]*))(?:=(.*))?$/s;
/** Chromium has over a thousand switches, and nearly all have names of several words. These are the others. */
const FOREIGN =
  /^(|\w+[-_].*|NS\w+|Apple\w+|r|require|inspect|headless|v|vmodule|display|class|name|sync|kiosk|incognito|updated)$/;
/** Foreign flags that the next argument can belong to. */
const FOREIGN_WITH_VALUE =
  /^(r|require|display|class|name|NS\w+|Apple\w+|.*-(dir|port|platform|hint|file|level))$/;
const APP_PATH = /^\.{1,2}$|[/\\]/;

function isForeign(name: string, value: string | undefined): boolean {
  // Chromium's own flag for its locale, which we share where we have the language.
  if (name === 'lang') return value !== undefined && !languageNamed(value);
  const [start] = name.split(/[-_]/);
  return FOREIGN.test(name) && !choiceNamed(start) && start !== 'list' && !isPreset(name);
}

/** Whether an argument that follows a flag is its value, or more of it, as in `--game liar hard`. */
function continues({ name, value }: Option, argument: string): boolean {
  const choice = choiceNamed(name);
  if (choice === 'practice') return value === '' && isYesOrNo(argument);
  if (value === '') return true;
  return (choice === 'game' || choice === 'word') && !APP_PATH.test(argument);
}

export function sortArguments(args: readonly string[]): { options: Option[]; loose: string[] } {
  const options: Option[] = [];
  const loose: string[] = [];
  let open: Option | 'foreign' | null = null;
  for (const argument of args) {
    const flag = FLAG.exec(argument);
    if (flag) {
      const [, typed, name] = flag;
      const value = flag.at(3);
      if (!isForeign(name, value)) options.push((open = { name, typed, value: value ?? '' }));
      else open = value === undefined && FOREIGN_WITH_VALUE.test(name) ? 'foreign' : null;
    } else if (open && open !== 'foreign' && continues(open, argument)) {
      open.value = `${open.value} ${argument}`.trim();
    } else {
      if (open !== 'foreign') loose.push(argument);
      open = null;
    }
  }
  return { options, loose };
}

/** Such as the app's own folder, which Electron is given. */
export function isPath(argument: string): boolean {
  return APP_PATH.test(argument);
}
