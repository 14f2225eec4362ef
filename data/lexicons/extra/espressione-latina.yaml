format: 3
clue: È un'espressione latina
coverage: partial
theme: parole
difficulty: hard
source: model-written
style: titles
tails: [compound]
inflect: none
wordings: [Espressioni latine, Locuzioni latine, Frasi latine, Detti latini, Modi di dire latini]

familiar:
  - carpe diem
  - veni vidi vici
  - alea iacta est
  - mea culpa
  - ad hoc
  - curriculum vitae
  - de gustibus
  - in vino veritas
  - ora et labora
  - cogito ergo sum

entries:
  - a priori
  - a posteriori
  - ad honorem
  - ad interim
  - ad maiora
  - ad personam
  - alter ego
  - ante litteram
  - aut aut
  - audaces fortuna iuvat
  - captatio benevolentiae
  - casus belli
  - cave canem
  - conditio sine qua non
  - cum laude
  - de facto
  - deus ex machina
  - divide et impera
  - do ut des
  - dulcis in fundo
  - dura lex sed lex
  - errare humanum est
  - et cetera
  - ex aequo
  - ex novo
  - excusatio non petita
  - fiat lux
  - forma mentis
  - habemus papam
  - hic et nunc
  - homo homini lupus
  - honoris causa
  - idem
  - in extremis
  - in medias res
  - in medio stat virtus
  - in primis
  - ipse dixit
  - lapsus
  - lupus in fabula
  - melius abundare quam deficere
  - memento mori
  - mens sana in corpore sano
  - modus operandi
  - mors tua vita mea
  - nomen omen
  - non plus ultra
  - obtorto collo
  - panem et circenses
  - par condicio
  - pecunia non olet
  - per aspera ad astra
  - post scriptum
  - pro capite
  - qui pro quo
  - quo vadis
  - repetita iuvant
  - sic transit gloria mundi
  - sine die
  - status quo
  - sui generis
  - super partes
  - tabula rasa
  - tempus fugit
  - tu quoque
  - una tantum
  - urbi et orbi
  - vade retro
  - verba volant
  - verba volant scripta manent
  - vox populi
