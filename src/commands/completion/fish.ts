import { type Flag, type Outline, shellQuoted, type Value } from './outline.js';

export function fishScript({ sharedFlags, commands }: Outline): string {
  const allNames = commands.flatMap(({ names }) => names).join(' ');
  const rules = [
    '--no-files',
    ...sharedFlags.map(flagRule),
    ...commands.flatMap(({ names, summary, flags, operand }) => {
      const after = `-n '__fish_seen_subcommand_from ${names.join(' ')}'`;
      return [
        `-n __pyfinal_needs_command -a ${names[0]} -d ${shellQuoted(summary)}`,
        ...flags.map((flag) => `${after} ${flagRule(flag)}`),
        ...(operand === 'free' ? [] : [`${after} ${offer(operand)}`]),
      ];
    }),
  ];
  return `# fish completion for pyfinal
function __pyfinal_needs_command
    not __fish_seen_subcommand_from ${allNames}
end
${rules.map((rule) => `complete -c pyfinal ${rule}`).join('\n')}`;
}

function flagRule({ names, description, value }: Flag): string {
  const spellings = names.map((name) =>
    name.replace(/^--?/, (dashes) => (dashes === '-' ? '-s ' : '-l ')),
  );
  return [
    ...spellings,
    ...(value ? ['-r', offer(value)] : []),
    '-d',
    shellQuoted(description),
  ].join(' ');
}

function offer(value: Value): string {
  if (value === 'path') return '--force-files';
  return value === 'free' ? '--no-files' : `--no-files -a ${shellQuoted(value.join(' '))}`;
}
