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
  - Michael Keaton
  - Ben Affleck
  - Robert Pattinson
  - George Clooney
  - Val Kilmer

entries:
  - Keaton: {kind: altro}
  - Adam West
  - West: {kind: altro}
  - Lewis Wilson
  - Robert Lowery

disputed:
  - Kevin Conroy
  - Will Arnett
  - David Mazouz
  - Iain Glen
  - Glen: {kind: altro}
  - Claudio Santamaria
