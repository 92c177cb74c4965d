import { type Flag, type Outline, shellQuoted, type Value } from './outline.js';

export function zshScript({ sharedFlags, commands }: Outline): string {
  const listed = commands.map(({ names, summary }) => shellQuoted(`${names[0]}:${summary}`));
  const cases = commands.map(({ names, flags, operand }) => {
    const specs = [...flags.flatMap(flagSpecs), shellQuoted(`*: :${action(operand)}`)];
    return `    arguments:(${names.join('|')})) _arguments $shared ${specs.join(' ')} ;;`;
  });
  return `#compdef pyfinal
_pyfinal() {
  local curcontext=$curcontext state state_descr line
  local -A opt_args
  local -a shared=(${sharedFlags.flatMap(flagSpecs).join(' ')})
  local -a subcommands=(${listed.join(' ')})
  _arguments -C -A '-*' $shared '1: :->command' '*:: :->arguments' && return
  case $state:$words[1] in
    command:*) _describe command subcommands ;;
${cases.join('\n')}
  esac
}
if [[ $funcstack[1] == _pyfinal ]]; then _pyfinal "$@"; else compdef _pyfinal pyfinal; fi`;
}

function flagSpecs({ names, description, value }: Flag): string[] {
  const explained = `[${description.replace(/[[\]\\]/g, '\\$&')}]`;
  return names.map((name) =>
    shellQuoted(value ? `${name}=${explained}: :${action(value)}` : name + explained),
  );
}

function action(value: Value): string {
  if (value === 'path') return '_files';
  return value === 'free' ? '( )' : `(${value.join(' ')})`;
}
