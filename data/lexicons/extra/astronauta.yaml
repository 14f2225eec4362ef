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
  - Samantha Cristoforetti: {aliases: [AstroSamantha]}
  - Jurij Gagarin
  - Buzz Aldrin
  - Luca Parmitano
  - Paolo Nespoli
  - Michael Collins: {aliases: [Collins]}
  - Umberto Guidoni

entries:
  - Franco Malerba: {aliases: [Malerba]}
  - Roberto Vittori: {aliases: [Vittori]}
  - Maurizio Cheli: {aliases: [Cheli]}
  - Walter Villadei: {aliases: [Villadei]}
  - Valentina Tereškova: {aliases: [Tereshkova, Tereškova]}
  - Aleksej Leonov
  - German Titov: {aliases: [Titov]}
  - Vladimir Komarov: {aliases: [Komarov]}
  - Sergej Krikalëv: {aliases: [Krikalëv]}
  - Alan Shepard: {aliases: [Shepard]}
  - John Glenn: {aliases: [Glenn]}
  - Jim Lovell: {aliases: [Lovell]}
  - Gus Grissom: {aliases: [Grissom]}
  - Ed White: {aliases: [White]}
  - Pete Conrad: {aliases: [Conrad]}
  - Alan Bean: {aliases: [Bean]}
  - Eugene Cernan: {aliases: [Cernan]}
  - Harrison Schmitt: {aliases: [Schmitt]}
  - John Young: {aliases: [Young]}
  - Charles Duke: {aliases: [Duke]}
  - David Scott: {aliases: [Scott]}
  - Edgar Mitchell: {aliases: [Mitchell]}
  - Fred Haise: {aliases: [Haise]}
  - Jack Swigert: {aliases: [Swigert]}
  - Frank Borman: {aliases: [Borman]}
  - William Anders: {aliases: [Anders]}
  - Sally Ride: {aliases: [Ride]}
  - Mae Jemison: {aliases: [Jemison]}
  - Peggy Whitson: {aliases: [Whitson]}
  - Sunita Williams: {aliases: [Williams]}  # ok: spelling
  - Christina Koch: {aliases: [Koch]}
  - Scott Kelly: {aliases: [Kelly]}
  - Chris Hadfield: {aliases: [Hadfield]}
  - Thomas Pesquet: {aliases: [Pesquet]}
  - Tim Peake: {aliases: [Peake]}
  - Alexander Gerst: {aliases: [Gerst]}
  - Yang Liwei

disputed:
  - Laika: {kind: altro}
