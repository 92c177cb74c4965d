/** What may be said of a program for any exercise. */

export const GENERAL_FINDINGS = {
  right: 'is right on {cases}',
  unchecked: 'could not be checked',
  unreadable: 'cannot be read: {why}',
  'grader-failed': 'could not be graded: {why}',
  decided: 'is marked {verdict} by the teacher (the grader said {was})',
};

export const GENERAL_CAUSES = {
  // The docstring of one of the mistakes/ of a teacher's exercise, and of a built-in one.
  hint: '{text}',
  'usual-mistake': '{text}',
};
