/** The English of Rock Paper Scissors. */
import type { Throw } from '../../../exercises/rps.js';
import { wholeWord } from '../duel/phrases.js';

export const THROW_WORDS: Record<Throw, RegExp> = {
  rock: wholeWord('rocks? stone 🪨 ✊ 👊'),
  paper: wholeWord('papers? 📄 📃 📜 ✋'),
  scissors: wholeWord('s[cs]?[ie][sz]{1,2}i?[oe]rs? ✂ ✌'),
};
export const CHOOSES =
  wholeWord(`chose chooses? choosed choice picks? picked plays? played throws? threw
  selects? selected selection got move has went`);
/** "I predicted rock" is about our throw. */
export const FORESEES = /predict|expect|knew|think|thought/i;
/** What is said of a whole match need not agree with its last round. */
export const OF_THE_MATCH =
  /\b(match|game|overall|final|total|tournament|series|champion|so far|scores?)\b/i;
export const YOU_CHOSE = /\byou (?:chose|picked|played|threw|selected)[: ]+(\w+)/i;
/** These give the result only where nothing else does. */
export const PRAISES = /congrat|well (done|played)|(good|great|nice) job/i;
export const CONSOLES = /better luck|too bad|unlucky|(bad|hard|tough) luck/i;
/** In "rock vs paper: lose", neither throw is the subject. */
export const VERSUS = /\w+ (vs\.?|versus) \w+/i;
export const BEATS = /\b(smash|crush|break|blunt|cover|wrap|cut)(e?s)?\b/i;
/** Python prints None for a function that has no `return` for this case. */
export const COMPLAINS = /\b(invalid|error|wrong|not (a )?valid|incorrect)\b|^None$/i;
export const ASKS_HOW_MANY = /how many|number of|best of|rounds|points|score/i;
export const NUMBERED_PLAYER = /\b(?:player|user|p) ?(?:(1|one)|2|two)\b/gi;
export const MORE_THROWS = /lizard|spock/i;
