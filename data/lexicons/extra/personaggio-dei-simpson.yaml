format: 3
clue: È un personaggio dei Simpson
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [I Simpson, Abitanti di Springfield]

familiar:
  - Homer: {kind: personaggio}
  - Marge
  - Bart: {kind: personaggio}
  - Lisa: {kind: personaggio}
  - Maggie: {kind: personaggio}
  - Ned Flanders
  - Signor Burns
  - Boe
  - Milhouse
  - Krusty
  - Apu
  - Nonno Simpson

entries:
  - Marge Simpson
  - Ned
  - Krusty il clown
  - Abe
  - Abraham
  - nonno: {kind: altro}
  - Smithers
  - Barney
  - Lenny
  - Carl: {kind: personaggio}
  - Nelson
  - Ralph: {kind: personaggio}
  - Commissario Winchester
  - Winchester
  - Direttore Skinner
  - Skinner
  - Agnes Skinner
  - Edna Caprapall
  - Caprapall
  - Edna: {kind: personaggio}
  - Willie
  - Otto
  - Patty
  - Selma
  - Telespalla Bob
  - Telespalla Mel
  - Grattachecca
  - Fichetto
  - Piccolo aiutante di Babbo Natale
  - Palla di Neve
  - Maude
  - Rod
  - Todd
  - Reverendo Lovejoy
  - Lovejoy
  - Dottor Hibbert
  - Hibbert
  - Nick Riviera
  - Sindaco Quimby
  - Quimby
  - Kent Brockman
  - Uomo dei fumetti
  - Martin
  - Secco
  - Patata
  - Spada
  - Serpe
  - Tony Ciccione
  - Cletus
  - Professor Frink
  - Frink
  - Troy McClure
  - Lionel Hutz
  - Hans Uomo Talpa
  - Gattara
  - Chalmers
  - Duffman
  - Disco Stu
  - Kang
  - Kodos
  - Sherri
  - Terri
  - Jasper
  - Mona
  - Manjula
  - Lou
  - Eddie
  - Gil
  - Spider Pork
  - Uomo Ape
  - Uomo Radioattivo
  - Gengive Sanguinanti Murphy
