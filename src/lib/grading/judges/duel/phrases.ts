/** The English of games between two sides. */

/** A pattern for one whole word, in lower case. */
export function wholeWord(words: string): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);
}

export const WINS = wholeWord('wins? won winn?er victory victorious champion beats? defeats point');
export const LOSES = wholeWord('loo?ses? lost loo?ser loss defeat defeated beaten');
export const DRAWS = wholeWord('draws? drawn drew tied? ties stalemate tye');
export const NOBODY_WINS = /\b(no ?(one|body)|neither( \w+)?) (has )?(wins?|won)\b|\bno winner/gi;
/** "You were beaten" is a loss, and "You defeated me" a win. */
export const PASSIVE = wholeWord('is are was were been got youre');
export const UNREAL = wholeWord(
  'will would can could may might must should if not never didnt dont cant',
);
export const QUALIFIES = wholeWord('point both no nothing rate streak');
export const FILLER = wholeWord('a an the its it is was this that result outcome round game');
/** What follows is how a game was won, and not by whom. */
export const CIRCUMSTANCE = wholeWord('in on at with after against over to from');
export const NUMBERED = /\b(round|game|turn|move|column|row)\W{0,3}\d+/gi;

export const PERSON = wholeWord('you u your youve youre player user human');
export const COMPUTER = wholeWord(`computers? cpu ai opponents? bot robot pc comp com
  machine python enemy system program`);
export const ITSELF = wholeWord('i ive me my');
export const FIRST = wholeWord('1 one first');
export const SECOND = wholeWord('2 two second');

/** What the two players are called when a program asks. */
export const NAMES = ['Alpha', 'Bravo'];

export const ASKS_WHO = /\bnames?\b|\b(nombre|nome?|naam)\b/i;
export const ASKS_TO_LEAVE = /^[^?(]{0,40}\b(quit|exit|stop|leave)\b/i;
