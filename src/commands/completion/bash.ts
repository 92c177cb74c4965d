import { type Flag, type Outline, shellQuoted, type Value } from './outline.js';

export function bashScript({ sharedFlags, commands }: Outline): string {
  const flagNames = (flags: Flag[]): string[] => flags.flatMap(({ names }) => names);
  const commandCases = commands.map(
    ({ names, flags, operand }) => `    ${names.join('|')})
      flags+=${shellQuoted(['', ...flagNames(flags)].join(' '))}
      ${[offer(operand), ...valueTests(flags)].join('\n      ')} ;;`,
  );
  return `# bash completion for pyfinal
_pyfinal() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} command= word offer
  local flags=${shellQuoted(flagNames(sharedFlags).join(' '))}
  # bash cuts --flag=value into three words.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=\${COMP_WORDS[COMP_CWORD-2]}
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in ${commands.flatMap(({ names }) => names).join('|')}) command=$word; break ;; esac
  done
  case $command in
${commandCases.join('\n')}
    *) ${offer(commands.map(({ names }) => names[0]))} ;;
  esac
  ${valueTests(sharedFlags).join('\n  ')}
  [[ $current == -* ]] && offer=$flags
  if [[ $offer == / ]]; then
    COMPREPLY=()
  else
    compopt +o default 2>/dev/null
    COMPREPLY=($(compgen -W "$offer" -- "$current"))
  fi
}
complete -o default -F _pyfinal pyfinal`;
}

function valueTests(flags: Flag[]): string[] {
  return flags.flatMap(({ names, value }) =>
    value ? [`case $previous in ${names.join('|')}) ${offer(value)} ;; esac`] : [],
  );
}

/** A slash stands for paths, which bash completes by itself when it is offered nothing. */
function offer(value: Value): string {
  if (value === 'path') return 'offer=/';
  return `offer=${shellQuoted(value === 'free' ? '' : value.join(' '))}`;
}
