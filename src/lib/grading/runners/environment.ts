/** What every Python is started with. */
export const PYTHON_ENVIRONMENT = {
  LANG: 'C.UTF-8',
  TERM: 'dumb',
  PYTHONIOENCODING: 'utf-8',
  PYTHONUTF8: '1',
  // The order of a set must not change between a grade and a regrade.
  PYTHONHASHSEED: '0',
};
