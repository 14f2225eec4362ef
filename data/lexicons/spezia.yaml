format: 1
clue: È una spezia o un'erba aromatica
coverage: common
theme: cibo
difficulty: medium
source: model-written
nouns: [spezia, erba, erba aromatica]
tails: [colour, taste, cooking]
disjoint: [animale, formaggio, salume, tipo-di-pasta, dolce, mestiere]
disjoint_themes: [oggetti, geografia]

familiar:
  - basilico
  - pepe: {inflect: none}
  - origano
  - rosmarino
  - prezzemolo
  - salvia
  - cannella
  - peperoncino
  - menta
  - zafferano
  - alloro: {aliases: [lauro]}
  - timo
  - noce moscata
  - paprika: {aliases: [paprica]}
  - curry
  - zenzero: {aliases: [ginger]}
  - curcuma
  - vaniglia
  - chiodi di garofano: {forms: [chiodo di garofano]}
  - erba cipollina
  - anice
  - maggiorana
  - aglio
  - finocchietto: {aliases: [finocchio selvatico, finocchietto selvatico]}
  - ginepro: {aliases: [bacche di ginepro]}
  - liquirizia
  - cumino
  - sesamo: {aliases: [semi di sesamo]}

entries:
  # Herbs
  - aneto
  - cerfoglio
  - coriandolo: {aliases: [cilantro]}
  - dragoncello: {aliases: [estragone]}
  - santoreggia
  - melissa: {aliases: [cedronella]}
  - mentuccia
  - nepitella: {aliases: [nepetella, nepeta]}
  - menta piperita
  - issopo
  - levistico: {aliases: [sedano di monte]}
  - lavanda
  - mirto
  - ruta
  - borragine
  - cedrina: {aliases: [erba luisa, limoncina]}
  - verbena
  - citronella: {aliases: [lemongrass]}
  - angelica
  - assenzio
  - artemisia
  - pimpinella
  - crescione
  - acetosa
  - elicriso
  - erba di San Pietro: {aliases: [balsamita]}
  - serpillo
  - timo limone
  - aglio orsino
  - shiso: {aliases: [perilla]}
  - epazote
  - calamo
  - tanaceto
  - puleggio
  - ramerino
  - finocchio
  - sedano
  - cipollina
  - asperula
  - monarda
  - abrotano
  - santolina
  - camomilla
  # Spices
  - pepe nero
  - pepe bianco
  - pepe rosa
  - pepe verde
  - pepe di Cayenna: {aliases: [cayenna, caienna]}
  - pepe di Sichuan
  - pepe lungo
  - cubebe
  - pimento: {aliases: [pepe della Giamaica]}
  - grani del paradiso
  - anice stellato: {aliases: [badiana]}
  - cardamomo
  - carvi: {aliases: [cumino dei prati, kümmel]}
  - macis
  - senape: {aliases: [semi di senape]}
  - semi di finocchio
  - semi di papavero: {aliases: [papavero]}
  - fieno greco
  - nigella: {aliases: [cumino nero]}
  - sommacco: {aliases: [sumac]}
  - galanga
  - assafetida
  - ajowan
  - amchur
  - annatto: {aliases: [achiote]}
  - fava tonka: {aliases: [tonka]}
  - cassia
  - cinnamomo
  - mahlab
  - rafano: {aliases: [cren]}
  - wasabi
  - chili: {aliases: [chilli]}
  - jalapeño
  - habanero
  - chipotle
  - pimentón
  - zedoaria
  - tamarindo
  - cartamo
  - garofano
  - sansho
  - aglio in polvere
  # Blends
  - garam masala
  - masala
  - tandoori
  - ras el hanout
  - za'atar: {aliases: [zahtar]}
  - berberè
  - baharat
  - harissa
  - cinque spezie
  - quattro spezie
  - erbe di Provenza: {aliases: [erbe provenzali]}
  - erba fine: {aliases: [erbe fini]}
  - bouquet garni
  - dukkah
  - shichimi
  - cajun
  - gomasio
  - saporita

disputed:
  - sale
  - cipolla
  - scalogno
  - cappero
  - rucola
  - tabasco
  - cacao
  - vanillina
  - ortica
  - malva
  - eucalipto
  - ginseng
  - stevia
  - valeriana
  - sambuco
  - genziana
  - rabarbaro
  - luppolo
  - limone
  - tartufo
  - tarassaco
  - porro
  - calendula
  - gelsomino
  - incenso

wrong:
  - zucchero
  - olio
  - aceto
  - farina
  - burro
  - lievito
  - miele
  - ketchup
  - maionese
  - pesto
  - pomodoro
  - carota
  - patata
  - lattuga
  - zucchina
  - peperone
  - spinaci
  - mela
  - noce
  - riso
  - caffè
  - edera
  - tulipano
  - cicuta
  - erba sintetica
  - chiodo
  - La Spezia
