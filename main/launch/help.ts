/** What `--help` and `--version` print. */
import { PRESET_IDS } from '../../shared/rules/presets';
import { LANGUAGE_IDS, LENGTHS } from '../../shared/words/languages';

const HELP = `Usage: letrap [FLAG]... [LINK | CODE]

  --language ID           The language of the words: ${LANGUAGE_IDS.join(', ')}
  --length N              Letters in a word: ${LENGTHS.join(', ')}
  --game ID               Open today's daily of a game
  --practice              Open a practice round instead
  --word WORD[,WORD...]   Open a custom round with these answers
  --list FILE             Play your own list, from a text or CSV file
  --user-data-dir=FOLDER  Keep your data in another folder
  --help, --version       Print this text, or the version

Games:
${PRESET_IDS.join(', ').replace(/(.{1,76})(?: |$)/g, '  $1\n')}
Examples:
  letrap --language pt --game reverse
  letrap --game duo --word crane,plumb
  letrap "letrap://play?game=quad&length=6&practice"`;

/** The text to print in place of opening the game, if the arguments ask for one. */
export function textFor(args: readonly string[], version: string): string | null {
  if (args.some((argument) => /^(--?help|-h|[-/]\?)$/i.test(argument))) return HELP;
  return args.some((argument) => /^(--?version|-v)$/i.test(argument)) ? `Letrap ${version}` : null;
}
