format: 1
clue: È un cereale
coverage: common
theme: cibo
difficulty: hard
source: model-written
nouns: [cereale]
tails: [colour, taste, cooking, free, place, owner, food]
disjoint: [animale, frutto, verdura, formaggio, salume, tipo-di-pasta, dolce, spezia, nazione, capitale, fiume, strumento-musicale, capo-di-abbigliamento, mobile, mezzo-di-trasporto, attrezzo, produttore-di-auto]

familiar:
  - grano
  - mais: {aliases: [granturco, granoturco, granone, frumentone, meliga]}  # ok: disjoint
  - riso: {inflect: none}
  - orzo
  - avena  # ok: disjoint
  - farro
  - frumento
  - segale: {aliases: [segala]}
  - miglio
  - kamut: {aliases: [khorasan]}
  - grano saraceno: {aliases: [saraceno]}  # ok: disjoint
  - quinoa
  - sorgo: {aliases: [saggina]}
  - amaranto
  - grano duro
  - grano tenero

entries:
  # Grains
  - spelta
  - triticale
  - teff
  - fonio
  - panico
  - durra  # ok: spelling
  - farro monococco: {aliases: [monococco, enkir]}
  - farro dicocco: {aliases: [dicocco]}
  - tritordeum
  - scagliola
  - canihua
  - bulgur: {aliases: [burghul]}
  - freekeh
  - orzo perlato
  - fiocchi d'avena
  - Senatore Cappelli
  - timilia: {aliases: [tumminia]}
  - saragolla
  - solina
  # Rice
  - basmati: {aliases: [riso basmati]}
  - Carnaroli: {aliases: [riso Carnaroli]}
  - Arborio: {aliases: [riso Arborio]}
  - Vialone Nano
  - riso Venere
  - riso jasmine
  - riso integrale
  # Rice varieties
  - Venere
  - riso indica: {aliases: [indica]}
  - riso japonica: {aliases: [japonica]}
  - riso Roma
  - riso Baldo: {aliases: [Baldo]}
  - riso Originario: {aliases: [originario]}
  - riso Ribe: {aliases: [Ribe]}
  - riso Balilla
  - riso Sant'Andrea
  - riso Ermes: {aliases: [Ermes]}
  - riso Artemide
  - riso Apollo
  - riso Maratelli: {aliases: [Maratelli]}
  - riso Rosa Marchetti
  - Vialone
  - riso nero
  - riso rosso
  - riso thai
  - riso patna
  - riso parboiled: {aliases: [parboiled]}
  - riso glutinoso
  - riso soffiato
  - risone  # ok: disjoint
  - jasmine
  # Wheat, maize and others
  - durum
  - tritico  # ok: spelling
  - formento
  - grano antico
  - grano turanico: {aliases: [turanico]}
  - grano khorasan
  - grano Verna
  - grano arso
  - grano spezzato
  - gentil rosso
  - russello
  - perciasacchi
  - grano maiorca
  - frassineto
  - creso
  - farro spelta
  - farro perlato
  - farro soffiato
  - farricello
  - piccolo farro
  - emmer
  - einkorn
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
  - mais ottofile: {aliases: [ottofile]}
  - mais marano
  - mais biancoperla: {aliases: [biancoperla]}
  - mais spinato
  - miglio perlato
  - dura
  - eleusine
  - ragi
  - kiwicha
  - lacrime di Giobbe
  - fagopiro
  - graminacea
  - pseudocereale
  - granaglie
  # Wild rice
  - riso selvatico: {aliases: [zizzania, zizania]}  # ok: spelling

disputed:
  - cuscus: {aliases: [couscous]}
  - crusca
  - malto
  - corn flakes
  - muesli
  - chia
  - sesamo
  - lino
  - soia
  - pannocchia
  - semola
  - biada
  - spiga
  - manitoba
  - granola
  - Cheerios
  - Coco Pops
  - integrale
  - Nesquik
  - Kellogg's
  - Special K
  - Frosties
  - Miel Pops
  - Weetabix
  - All-Bran
  - Rice Krispies
  - Chocapic
  - popcorn
  - semolino
  - germe di grano
  - loglio
  - Roma
  - canapa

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
  - latte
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
