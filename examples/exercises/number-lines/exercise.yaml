title: Number a file's lines
inputs:
  - { args: [poem.txt, out.txt], files: { poem.txt: "Rain falls\non the roof\n" } }
  - { args: [list.txt, copy.txt], files: { list.txt: "eggs\nrice\nsalt\n" } }
