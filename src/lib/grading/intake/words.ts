/** The English that people put in the names of files and folders. */

function anyOf(words: string): RegExp {
  return new RegExp(`^(${words.trim().split(/\s+/).join('|')})s?$`, 'i');
}

/** What a browser, a file manager or Canvas adds to the name of a second copy. */
export const COPY_MARKS =
  /(?<=\d\)?|\p{L})( ?\(\d+\)| - copy| copy( \d)?|(?<!proj|project)-\d\d?){1,3}$/iu;

/** What stands just before a project's number. */
export const PROJECT = /(proj|proje?c?t|porject|\bfp)s?( (no|num|number))?$/i;

export const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen'.split(
    ' ',
  );

/** A file or folder that is kept beside the real thing. */
export const SPARE = anyOf(`
  old older backup bak draft test testing scratch temp tmp unused broken helper util lib tool
  output result note sample example template starter
`);

/** A module that is neither a person's answer nor the teacher's. */
export const MODULE = /^(my_?)?(helper|util|lib|tool|function|module)s?\.py$/i;

/** Words that say nothing of whose work it is. */
export const FILLER = anyOf(`
  a an the of to is it in for and or my by from v ver version copy new final finished fixed done
  updated revised corrected redo resubmission late py python code program script source src main
  app file folder work homework hw assignment exam exercise ex lab task problem question q part
  unit week day lesson chapter practice solution answer attempt try untitled archive desktop
  download document pycharm stuff misc extra game number num check checker checking calculator
  calc finder find count counter generator series sequence string word list text remove remover
  translator convert function loop simple
`);

/** A folder that holds a part or a version of one student's work. */
export const PART = /^(new|final|src|(part|v|week|lab|version)[\W_]?(\d+|[a-d]))$/i;

/** A folder that holds several students. */
export const GROUP =
  /^(p|per|period|sec|section|block|hour|group|class|cohort|form|year|grade|room)[\W_]*(\d{1,3}[a-z]?|\b[a-z])$|(^|[\W_])(period|section|block|class|students|submissions)($|[\W_])|^(am|pm|late)$/i;

/** Of those, the names that a team or a numbered student may have too. */
export const ALSO_STUDENT = /^(p|group)[\W_]*\w{1,4}$/i;

/** Google Drive's name for the zip of a folder. */
export const DRIVE_DOWNLOAD = /-\d{8}T\d{6}Z(-\d+)+(\.zip)?($|[\\/])|(^|[\\/])Classroom[\\/]/;
