format: 3
clue: Ha interpretato Batman
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Interpreti di Batman, Attori che hanno interpretato Batman, Attori che hanno fatto Batman]
within: [attore]

familiar:
  - Christian Bale
  - Michael Keaton: {aliases: [Keaton]}
  - Ben Affleck
  - Robert Pattinson
  - George Clooney
  - Val Kilmer

entries:
  - Adam West: {aliases: [West]}
  - Lewis Wilson: {aliases: [Wilson]}
  - Robert Lowery: {aliases: [Lowery]}

disputed:
  - Kevin Conroy: {aliases: [Conroy]}
  - Will Arnett: {aliases: [Arnett]}
  - David Mazouz: {aliases: [Mazouz]}
  - Iain Glen: {aliases: [Glen]}
  - Claudio Santamaria
