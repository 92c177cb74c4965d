title: Pig Latin
names: [pyg]
answer: text
inputs: [python, garden, apple, Monkey, string, be, level]
edges: [a]
refused: [abc123, 4821, fr@g, '']
refusal: spoken
about: [latin, transl]
capitals: any
checks:
  - the first letter moves to the end and "ay" follows, for a vowel too
  - what is not a word is refused
code: pig-latin
