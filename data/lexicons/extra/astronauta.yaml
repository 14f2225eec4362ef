format: 3
clue: È un astronauta famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Astronauti famosi, Astronauti, Astronauti e cosmonauti]
within: [personaggio-famoso]

familiar:
  - Neil Armstrong
  - Samantha Cristoforetti
  - Jurij Gagarin
  - Buzz Aldrin
  - Luca Parmitano
  - Paolo Nespoli
  - Michael Collins
  - Umberto Guidoni

entries:
  - AstroSamantha: {kind: altro}
  - Collins: {kind: altro}
  - Franco Malerba
  - Malerba: {kind: altro}
  - Roberto Vittori
  - Vittori: {kind: altro}
  - Maurizio Cheli
  - Cheli
  - Walter Villadei
  - Valentina Tereškova
  - Aleksej Leonov
  - German Titov
  - Vladimir Komarov
  - Sergej Krikalëv
  - Alan Shepard
  - Shepard: {kind: altro}
  - John Glenn
  - Glenn: {kind: altro}
  - Jim Lovell
  - Gus Grissom
  - Ed White
  - Pete Conrad
  - Alan Bean
  - Eugene Cernan
  - Harrison Schmitt
  - John Young
  - Charles Duke
  - David Scott
  - Edgar Mitchell
  - Fred Haise
  - Jack Swigert
  - Frank Borman
  - William Anders
  - Sally Ride
  - Mae Jemison
  - Peggy Whitson
  - Sunita Williams  # ok: spelling
  - Christina Koch
  - Scott Kelly
  - Chris Hadfield
  - Thomas Pesquet
  - Tim Peake
  - Alexander Gerst
  - Yang Liwei

disputed:
  - Laika: {kind: altro}
