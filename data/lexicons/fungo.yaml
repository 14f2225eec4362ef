format: 1
clue: È un fungo
coverage: common
theme: piante
difficulty: hard
source: model-written
nouns: [fungo]
tails: [colour, size, cooking]
disjoint: [animale, fiore]
disjoint_themes: [oggetti, geografia]

familiar:
  - porcino
  - champignon: {forms: [champignons]}
  - chiodino
  - prataiolo
  - amanita
  - tartufo
  - finferlo: {aliases: [gallinaccio, galletto, cantarello]}
  - ovolo: {aliases: [ovulo]}
  - mazza di tamburo
  - boleto
  - pioppino: {aliases: [piopparello]}
  - amanita muscaria: {aliases: [ovolo malefico]}
  - spugnola: {aliases: [morchella]}
  - russula: {aliases: [rossola]}
  - vescia
  - trombetta dei morti: {aliases: [trombetta]}
  - cardoncello
  - lattario
  - orecchione: {aliases: [gelone, pleurotus, pleuroto]}
  - shiitake
  - muffa
  - lievito

entries:
  # Boletes
  - porcino nero: {aliases: [bronzino, moreccio]}
  - porcino estivo: {aliases: [estatino]}
  - porcino rosso
  - porcinello
  - leccino
  - pinarolo: {aliases: [pinarello, pinaiolo, pinaccio]}
  - laricino
  - boleto satana: {aliases: [porcino malefico, satana]}
  - boletus
  - brisa
  - ceppatello
  - castagnino
  - badio
  - suillus
  - xerocomus
  # Amanitas
  - amanita falloide: {aliases: [amanita phalloides, falloide, tignosa verdognola]}
  - amanita panterina: {aliases: [tignosa bruna]}
  - amanita verna
  - amanita virosa
  - amanita cesarea: {aliases: [ovolo buono, fungo reale, cocco]}
  - tignosa
  - tignosa vinata
  - angelo della morte
  - angelo distruttore
  - muscaria
  - ovolaccio
  - farinaccio
  - bubbolina
  # Gilled mushrooms
  - agarico
  - agaricus
  - famigliola: {aliases: [famigliola buona]}
  - armillaria
  - falso chiodino: {aliases: [zolfino]}
  - colombina
  - colombina verde: {aliases: [verdone]}
  - colombina maggiore
  - rossella
  - sanguinello: {aliases: [sanguinaccio]}
  - lattario delizioso
  - peveraccio
  - lapacendro
  - prugnolo: {aliases: [fungo di San Giorgio, spinarolo, maggiolino]}
  - moretta
  - tricoloma
  - cortinario
  - coprino: {aliases: [fungo dell'inchiostro]}
  - lepiota
  - macrolepiota
  - bubbola
  - parasole
  - ombrellone
  - gambesecche: {aliases: [gambasecca]}
  - cimballo
  - ordinale
  - nebbiolo: {aliases: [agarico nebbioso]}
  - clitocibe
  - agarico violetto
  - igroforo
  - marzuolo: {aliases: [dormiente]}
  - entoloma
  - inocibe
  - micena
  - collibia
  - foliota
  - volvaria
  - galerina
  - laccaria
  - marasmio
  - fungo dell'olivo
  - fungo di ferla
  - cardarello
  - fungo ostrica
  - sbrisa
  - portobello
  - cremino
  - paxillus
  - hebeloma
  # Chanterelles, brackets and other shapes
  - finferla
  - gialletto
  - giallarello
  - gallinella
  - garitola
  - cantharellus
  - craterello
  - corno dell'abbondanza
  - steccherino: {aliases: [steccherino dorato]}
  - idno
  - ditola: {aliases: [manina]}
  - clavaria
  - ramaria
  - mazza d'Ercole
  - lingua di bue: {aliases: [fistulina]}
  - poliporo
  - grifola: {aliases: [grifone]}
  - barbone: {aliases: [piede di capra]}
  - fungo dell'esca
  - ganoderma
  - orecchio di Giuda: {aliases: [orecchia di Giuda, auricularia]}
  - tremella
  - elvella
  - giromitra: {aliases: [falsa spugnola]}
  - verpa
  - peziza
  - loffa: {aliases: [loffia]}
  - licoperdo
  - scleroderma
  - geastro: {aliases: [stella di terra]}
  - satirione
  - clatro
  - criniera di leone: {aliases: [hericium]}
  # Truffles
  - tartufo bianco: {aliases: [trifola]}
  - tartufo nero
  - tartufo d'Alba
  - tartufo di Norcia
  - scorzone: {aliases: [tartufo estivo]}
  - bianchetto
  - tartufo uncinato
  - terfezia
  # Asian mushrooms
  - enoki
  - maitake
  - matsutake
  - shimeji
  - nameko
  - reishi
  - chaga
  - cordyceps
  - fungo cinese
  # Moulds, yeasts and groups
  - penicillio: {aliases: [penicillium]}
  - aspergillo: {aliases: [aspergillus]}
  - candida
  - saccaromicete
  - lievito di birra
  - oidio
  - botrite: {aliases: [botrytis]}
  - fusarium
  - micete
  - ascomicete
  - basidiomicete
  - dermatofita

hidden:
  - psilocybe: {aliases: [psilocibe]}
  - fungo allucinogeno: {aliases: [funghetto allucinogeno]}
  - fallo impudico

disputed:
  - lichene
  - peronospora
  - micosi
  - ruggine
  - segale cornuta
  - micelio
  - fungo velenoso
  - fungo commestibile
  - tigna
  - kombucha

wrong:
  - fungo atomico
  - muschio
  - felce
  - alga
  - batterio
  - virus
  - spora
  - cappello
  - gambo
  - lamella
  - castagna
  - ghianda
  - carciofo
  - patata
  - tubero
  - mirtillo
  - porcellino
  - chiodo
  - tamburo
  - tartufo al cioccolato
  - champagne
