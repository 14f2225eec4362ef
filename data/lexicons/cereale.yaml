format: 3
clue: È un cereale
coverage: common
theme: cibo
difficulty: hard
source: model-written
nouns: [cereale]
tails: [colour, taste, cooking, free, place, owner, food]
settled: [animali, astratti, attivita, celebrita, cibi, geografia, luoghi, marchi, materiali, mezzi, natura, nomi, oggetti, parole, persone, piante]
wordings: [Varietà di cereale, Granaglie, Pianta cerealicola, Pianta di cereali, Coltura cerealicola, Cereale in chicchi, Cereale coltivato, Cereale o pseudocereale, Cereale da farina, Cereali e granaglie, Chicco di cereale, Fa parte dei cereali, Appartiene ai cereali, Famiglia dei cereali]

familiar:
  - grano
  - mais
  - riso
  - orzo
  - avena
  - farro
  - frumento
  - segale
  - miglio
  - kamut
  - grano saraceno
  - quinoa
  - sorgo
  - amaranto
  - grano duro
  - grano tenero

entries:
  # Grains
  - spelta
  - triticale
  - teff
  - fonio
  - farro monococco
  - farro dicocco
  - tritordeum
  - scagliola
  - bulgur
  - freekeh
  - orzo perlato
  - fiocchi d'avena
  - Senatore Cappelli
  - timilia
  - saragolla
  - solina
  # Rice
  - basmati
  - Carnaroli
  - Arborio
  - Vialone Nano
  - riso Venere
  - riso jasmine
  - riso integrale
  # Rice varieties
  - Venere
  - riso indica
  - riso japonica
  - riso Roma
  - riso Baldo
  - riso Originario
  - riso Ribe
  - riso Balilla
  - riso Sant'Andrea
  - riso Ermes
  - riso Artemide
  - riso Apollo
  - riso Maratelli
  - riso Rosa Marchetti
  - Vialone
  - riso nero
  - riso rosso
  - riso thai
  - riso patna
  - riso parboiled
  - riso glutinoso
  - riso soffiato
  - risone
  - jasmine
  # Wheat, maize and others
  - tritico  # ok: spelling
  - formento
  - grano antico
  - grano turanico
  - grano khorasan
  - grano Verna
  - grano arso
  - grano spezzato
  - gentil rosso
  - russello
  - perciasacchi
  - grano maiorca
  - frassineto
  - farro spelta
  - farro perlato
  - farro soffiato
  - farricello
  - piccolo farro
  - orzo mondo
  - orzo decorticato
  - orzo distico
  - orzola
  - avena nuda
  - fiocchi d'orzo
  - fiocchi di farro
  - fiocchi di mais
  - formentone
  - melica
  - melega
  - mais dolce
  - mais ottofile
  - mais marano
  - mais biancoperla
  - mais spinato
  - miglio perlato
  - ragi
  - fagopiro
  - pseudocereale
  - granaglie
  # Wild rice
  - riso selvatico  # ok: spelling

hidden:
  - dura
  - durra  # ok: spelling
  - durum
  - emmer
  - einkorn
  - eleusine
  - indica
  - japonica
  - kiwicha
  - canihua
  - creso
  - lacrime di Giobbe
  - Ermes
  - zizzania
  - originario
  - Baldo

disputed:
  - cuscus: {kind: piatto}
  - crusca
  - malto
  - muesli
  - chia
  - sesamo
  - soia
  - pannocchia
  - semola
  - biada
  - spiga
  - manitoba
  - granola
  - Cheerios
  - Coco Pops
  - Nesquik
  - Kellogg's
  - Special K
  - Frosties
  - Miel Pops
  - Weetabix
  - All-Bran
  - Rice Krispies
  - Chocapic

unlikely:
  - lino
  - integrale
  - popcorn
  - semolino
  - germe di grano
  - loglio
  - Roma: {kind: citta}
  - canapa
  - chicco
  - seme
  - foraggio
  - mangime
  - galletta
  - porridge
  - fiocchi
  - messe
  - graminacea
  - gramigna
  - Ribe
  - Scotti
  - panico

wrong:
  - fagiolo
  - lenticchia
  - cece
  - pisello
  - fava
  - patata
  - pane
  - pasta
  - farina
  - pizza
  - biscotto
  - latte: {kind: bevanda}
  - noce
  - mandorla
  - nocciola
  - girasole
  - luppolo
  - lievito
  - caffè
  - cacao
  - fieno
  - paglia
  - grano di pepe
