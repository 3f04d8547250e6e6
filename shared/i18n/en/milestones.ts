/** Each milestone, and what earns it. */
import type { MilestoneId } from '../../records/milestones';
import type { Named } from './games';

export const milestones: Record<MilestoneId, Named> = {
  'first-win': { name: 'Off the mark', line: 'Win a round.' },
  'in-two': { name: 'Second sight', line: 'Find a word in two guesses or fewer.' },
  'last-guess': { name: 'By a whisker', line: 'Win on your very last guess.' },
  quick: { name: 'Lightning', line: 'Find a word in 30 seconds.' },
  strict: { name: 'Stickler', line: 'Win in three guesses when every clue binds.' },
  'long-word': { name: 'A mouthful', line: 'Find an eight-letter word in four guesses.' },
  duo: { name: 'Two birds', line: 'Solve two boards in four guesses.' },
  quad: { name: 'Four square', line: 'Solve four boards in seven guesses.' },
  octo: { name: 'Octopus', line: 'Solve eight boards in eleven guesses.' },
  'thirty-two': { name: 'The whole wall', line: 'Solve all 32 boards.' },
  rescue: { name: 'Lifeguard', line: 'Win a Rescue with a guess to spare.' },
  survivor: { name: 'Survivor', line: 'Survive a round of Reverse.' },
  'close-call': { name: 'Close call', line: 'Survive with three words or fewer left to play.' },
  'common-words': { name: 'Plain speaking', line: 'Survive on common words, with no take-back.' },
  'lie-detector': { name: 'Lie detector', line: 'Win Liar Hard without a hint.' },
  'long-con': { name: 'The long con', line: 'Solve five words in one run while tiles lie.' },
  marathon: { name: 'Marathon', line: 'Solve ten words in one run.' },
  trapper: { name: 'Trapper', line: 'Corner a dodging word in four guesses.' },
  'no-vowels': { name: 'Wh nds vwls', line: 'Find a word in four guesses under Abjad.' },
  'in-the-dark': { name: 'Night vision', line: 'Solve four boards or more by Flashlight.' },
  'full-day': { name: 'A full day', line: 'Win five dailies on one day.' },
  twists: { name: 'Contortionist', line: 'Win ten different twists.' },
  polyglot: { name: 'Polyglot', line: 'Win in three languages.' },
  week: { name: 'Seven up', line: 'Win one game’s daily seven days running.' },
  month: { name: 'A month of wins', line: 'Win one game’s daily 30 days running.' },
  hundred: { name: 'Century', line: 'Win one game’s daily 100 days running.' },
};
