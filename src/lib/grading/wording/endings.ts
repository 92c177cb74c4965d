/** For a run that does not end as it should, in any exercise. */

export const ENDING_FINDINGS = {
  crash: 'crashes with {error}: {message}',
  'crash-on-our-input':
    'crashes with {error}: {message}, but may want its input in a form that was not tried',
  hang: 'hangs: it was still running after {time}, and was stopped',
  memory: 'runs out of memory, and was stopped',
  flood: 'floods the screen: it kept on printing, and was stopped',
  'flood-after-input': 'keeps on printing complaints once its input has ended',
  'file-too-large': 'writes too much to a file, and was stopped',
  'python-2': 'is written for Python 2: if that is allowed, grade it with --python python2',
  'needs-module': 'needs a module that is not here ({message})',
  unsupported: 'needs {message}',
  'opens-window': 'opens a window, which the grader cannot use',
  'needs-outside': 'uses a file, a terminal or a network that a run does not have ({message})',
  'never-asks': 'never asks for its input',
  'reads-arguments': 'takes its input from the command line',
  'reads-file': 'takes its input from a file',
  'leaves-processes': 'leaves child processes running, which were killed',
  'writes-files': 'writes files ({names}), which were thrown away',
};

export const ENDING_CAUSES = {
  'deep-recursion': 'it was stopped deep inside a function that calls itself',
  'stuck-loop':
    'a loop never ends, since its test never changes: nothing inside "while {test}" changes {names}',
  'result-dropped': 'what a function returns is thrown away: print the result of {name}()',
  'never-called': 'a function is defined, but never called: call {name}()',
  'input-not-reached': 'the line with input() is never reached',
  'no-input-call': 'there is no input() in it: ask for the value with input()',
  'fixed-text': 'all that it prints is hard-coded, so it is the same whatever the input',
};
