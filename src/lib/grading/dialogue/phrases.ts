/**
 * The English that the grader knows, by what it means. A game keeps its own words in its folder.
 * A pattern may meet any text, so none repeats without a bound where it could start again inside.
 */

const TO_STOP = String.raw`(?:to|when|if|once|for)\b[\w' ]{0,18}?\b(?:stop|quit|exit|end|finish|done|leave|terminat|calculat)`;
const OFFERED_WORD = String.raw`(['"‘“]?)(-?\b\w{1,20}\b)['"’”)\]>]{0,3}`;

/** What a program asks. */
export const ASKS = {
  yesOrNo: /\by(es)?\b['")\]]?\s*(\/|\||,|\\|or)\s*['"([]?no?\b|\(y\)es|\[y\]es|[([][sjo]\/n[)\]]/i,
  /** Sí, ja or oui. */
  otherYes: /(?<=[([])[sjo](?=\/n[)\]])/i,
  closedQuestion:
    /(^|[.!,]\s+)\W*((do|would|are|shall|should|will) (you|we|i)|want to|wanna|ready)\b[^?]*\?|\b(again|another( \w+)?|continue|more)\s*\?|\b(y|yes)\b\W* (to|for|if)\b/i,
  openQuestion: /\b(what|which|how many)\b|\b(ask|guess|try) again\b.*:\s*$/i,
  pause: /\b(press|hit|push|tap)\W+(the\W+)?(enter|return|any (key|button))\b|^\W*enter\W+to \w+/i,
  /** Ends what comes before "press Enter", when that is only the second half of a request. */
  andThen: /\b(and|then|or)\W*$|\($/i,
  request: /\b(enter|type|input|give|provide|insert|choose|pick|select|tell me|write)\b/i,
  command: /^\W{0,9}(please )?(enter|type|press)\b/i,
  /** With input typed ahead, a prompt runs into whatever is printed next. */
  leadingPrompts:
    /^(?:(?:please |now )?(?:enter|type|input|give|what|how many|which|choose|pick)\b[^:?>]*[:?>]+\s*|>+ )+/i,
  name: /\b(your|ur|player(\s*\w+)?'?s?) (first )?name\b|who are you|call you|^\W*name\W*$/i,
  choice: /choice|choose|option|select|pick|which|menu|what (would|do) you|command/i,
  toLeave: /\b(quit|exit|stop|done|finished|leave|give up)\b/i,
  noToLeave: /\bno?\b\W* to\b/i,
  toGoOn: /again|another|more|continue|repeat|keep|restart|replay|\bnew\b|\belse\b/i,
  forCommas: /^,|\bcomma/i,
  forSoMany:
    /\b(\d\d?|three|four|five|six|seven|eight|nine|ten) (\w{1,20} )?(numbers|items|values|integers|scores|grades|words|elements)/gi,
};

/** What a menu or a prompt offers. */
export const OFFERS = {
  /** "1. Check a number", "[q] Quit", several to a line or not. */
  keyedEntry:
    /(?:^|[\s,|])[[(]?(\d|[a-z])(?:[\])]|[.:]|\s?[-=]+>?(?=\s))[.:]?\s*(\p{L}.*?)(?=[\s,|]+[[(]?(?:\d|[a-z])(?:[\]).:]|\s?[-=]\s)|$)/giu,
  /** "Press 1 to convert", "2 for yards". */
  spokenEntry:
    /(?:^|[\s,(])['"]?(\d|[a-z])['"]? (?:to|for|if) (\p{L}.*?)(?=[\s,]+['"]?(?:\d|[a-z])['"]? (?:to|for|if) |$)/giu,
  exit: /^\W*(quit|exit|stop|end|leave|close|no|done|goodbye)\b/i,
  everything: /\ball\b/i,
  work: /calculat|comput|check|test|conver|transl|enter|start|play/i,
  wordThenStop: new RegExp(String.raw`${OFFERED_WORD}\s{1,9}${TO_STOP}`, 'gi'),
  stopThenWord: new RegExp(
    String.raw`(?:${TO_STOP}\w{0,9},? (?:just )?(?:type|enter|press)|(?:end|finish|stop)\w{0,9} (?:it )?with) (?:an? )?${OFFERED_WORD}`,
    'gi',
  ),
  usualStopWord: /^(-?\d+|[a-z]|quit|exit|done|stop|end|finish(ed)?|no|bye)$/i,
  blankLine: /^(enter|return|blank|empty|line|nothing)$/i,
};

/** What a program says in reply. */
export const SAYS = {
  refusal:
    /\b(invalid|error|sorry|cannot|can ?'?t|must|only|undefined|not (an? )?(valid|defined|allowed|possible|word|number|exist)|does ?n[o']t (exist|have|work)|no factorial|negative|positive|greater than|try again|please (enter|use|type|give))\b/i,
  limit: /\b(enter|least|above|more|less|below|than|between|or)\b|[<>]=? ?\d/i,
  farewell: /thank|welcome|bye\b|see you|program|exiting|quitting/i,
  /** What Python prints for a function without `return`. */
  none: /\bNone\b/,
  /** What it prints for a generator, an iterator or a function. */
  object: /<\w{1,40} (object|[\w.]{1,40} at 0x)|<(built-in|bound) method/,
  /** What a text with no f before its quote prints. */
  braces: /\{[A-Za-z_][^{}\n]{0,40}\}/,
  won: /\b(w[io]n|correct|congrat|guessed|got it|cracked)/i,
  verb: /[:=]|->|\b(?:is|are|was|equals)\b/i,
  /** A number that is about the answer, or about the run. */
  aside: /(?<![\d.e-])[\d.e-]+ (digits?|(trailing )?zeroe?s|(milli)?seconds?|secs?|ms|steps?)\b/gi,
  zero: /\b(no|zero|not? any)\b|n't \w{1,9} any/i,
  negative: /\b(not|no|non|nicht|keine?|geen|niet|pas|não|nie)\b|n['’]t\b/i,
  nothing: /\bno\b|none/i,
  endOfClause: /\n|(?<=[.!?,;]) |\.{3}|\b(?:because|since|but|so|and|therefore|hence)\b/i,
  /** A clause that speaks of the subject, and claims nothing about this case. */
  noClaim: /\b(if|whether|checking|testing|next|nearest|closest|previous)\b/i,
  /** Follows the subject in "prime factors" and "prime numbers are". */
  inGeneral: /^(s\b|\W(factor|check|test|calculator)|\W\w{1,12}s (are|have|must|can|start)\b)/i,
  /** Follows the subject in "a prime number is". */
  definition: /^( \w{1,12})? (is|has|must|can)\b/i,
  /** Comes just before the subject. A few other languages deny in the same way. */
  denial:
    /(\bnot|n['’]t|\b(isnt|aint|neither|nor|never|non|nicht|keine?|geen|niet|pas|não|no es))\W{0,3}(\p{L}{1,12}\W{1,3}){0,3}$|\bno\W$/iu,
  /** Follows the subject. "Prime: no" is a denial, and "a prime no" is none. */
  laterDenial:
    /^[\w ]{0,12}[^\w\s,.!] {0,9}\W{0,3}(false|nope|no(?! (?!it\b|th(is|at|e)\b)[a-z]))\b|^( \w{1,12})? false\b/i,
  bareYesOrNo:
    /(?:^|[:=>\uFFFC,] {0,9}(?:is )?)(?:(yes|true|yep)|no|false|nope|not(?=\W{0,3}$))\b(?! (?:div|fact|other|number))/gim,
};

export const YES = ['y', 'yes'] as const;
export const NO = ['n', 'no'] as const;
export const STOP_WORDS = ['done', 'stop', 'quit', 'q', 'end', 'exit', 'x'];
export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** Words that name nothing. */
export const SMALL_WORDS = new Set(
  `a an the is are was be it its that this of in on to for from by with and or as at your you my
   not no yes true false isnt enter please what how check checker calculator number numbers`.split(
    /\s+/,
  ),
);
