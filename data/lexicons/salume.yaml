format: 1
clue: È un salume
coverage: common
theme: cibo
difficulty: medium
source: model-written
nouns: [salume]
tails: [taste, cooking, recipe]
disjoint: [frutto, verdura, formaggio, tipo-di-pasta, tipo-di-pane, mestiere]
disjoint_themes: [piante, oggetti]

familiar:
  - salame
  - prosciutto
  - mortadella
  - prosciutto cotto: {aliases: [cotto]}
  - prosciutto crudo: {aliases: [crudo]}
  - speck
  - bresaola
  - pancetta
  - coppa
  - salsiccia
  - würstel
  - lardo
  - guanciale
  - porchetta
  - cotechino
  - zampone
  - salamino
  - bacon
  - capocollo: {aliases: [capicollo]}
  - "'nduja"
  - culatello
  - finocchiona

entries:
  # Kinds
  - insaccato
  - affettato
  - fesa di tacchino: {aliases: [fesa]}
  - petto di tacchino
  - arrosto di tacchino
  - spalla: {aliases: [spalla cotta]}
  - spalla cruda
  # Hams and whole cuts
  - prosciutto di Parma: {aliases: [Parma]}
  - San Daniele: {aliases: [prosciutto di San Daniele]}
  - prosciutto di Praga: {aliases: [Praga]}
  - prosciutto di Norcia
  - prosciutto di Sauris
  - jambon de Bosses
  - culaccia: {aliases: [culatta]}
  - fiocco: {aliases: [fiocchetto, fiocco di prosciutto]}
  - lonza
  - lonzino
  - lombetto
  - filetto stagionato
  - ossocollo
  - lardo di Colonnata
  - lardo di Arnad
  - rigatino
  - ventresca
  - tesa: {aliases: [pancetta tesa]}
  - pancetta arrotolata
  - pancetta coppata
  - gota
  - barbozza
  - slinzega
  - mocetta: {aliases: [motsetta]}
  - violino di capra
  - carne salada
  - coppiette: {forms: [coppietta]}
  - mustela
  - cappello del prete
  - sfilacci
  # Salami
  - soppressata: {aliases: [sopressata]}
  - soppressa: {aliases: [sopressa]}
  - cacciatore: {aliases: [salame cacciatore]}
  - cacciatorino
  - salame Milano: {aliases: [Milano]}
  - salame Napoli: {aliases: [Napoli]}
  - salame ungherese: {aliases: [ungherese]}
  - salame di Felino: {aliases: [Felino]}
  - salame di Varzi: {aliases: [Varzi]}
  - salame di Fabriano
  - salame d'oca
  - salame piccante
  - salame cotto
  - salame nostrano
  - salame Sant'Angelo
  - salametto
  - strolghino
  - spianata: {aliases: [spianata calabra]}
  - schiacciata piccante
  - ventricina
  - ciauscolo: {aliases: [ciabuscolo]}
  - corallina
  - sbriciolona
  - golfetta
  - aquilano
  - mortadella di Campotosto
  - mortandela
  - pitina
  - kaminwurz
  - salam d'la duja
  - bastardella
  - mariola
  - cresponetto
  - pezzente
  - susianella
  - zia ferrarese
  # Sausages and cooked meats
  - luganega: {aliases: [luganiga, lucanica, luganica]}
  - salamella
  - salsicciotto
  - salama da sugo: {aliases: [salama]}
  - bologna
  - bondiola
  - musetto
  - sanguinaccio
  - biroldo
  - buristo
  - mallegato
  - mazzafegato
  - coppa di testa
  - testa in cassetta
  - ciccioli: {forms: [cicciolo]}
  - cicciolata
  - cervellata
  - verzino
  - ciuiga
  - boudin
  - marzapane novarese
  - sambudello
  - zampina
  - galantina
  - "'nnoglia"
  # Other countries
  - chorizo
  - jamón: {aliases: [jamón serrano]}
  - serrano
  - pata negra: {aliases: [jamón ibérico]}
  - lomo
  - fuet
  - sobrasada
  - morcilla
  - cecina
  - butifarra
  - pastrami
  - kielbasa
  - kabanos
  - sucuk
  - merguez
  - andouille
  - saucisson
  - bratwurst
  - weisswurst
  - frankfurter
  - leberwurst
  - leberkäse
  - landjäger
  - cervelat
  - prosciutto di York

hidden:
  - coglioni di mulo
  - palle del nonno

disputed:
  - tacchino
  - roast beef
  - petto di pollo
  - bottarga
  - mosciame
  - strutto
  - cotenna
  - carpaccio
  - paté
  - hot dog
  - pepperoni
  - carne secca
  - lingua salmistrata
  - Negronetto
  - Rovagnati

wrong:
  - bistecca
  - hamburger
  - polpetta
  - cotoletta
  - pollo
  - agnello
  - tonno
  - salmone
  - formaggio
  - mozzarella
  - provola
  - pecorino
  - gorgonzola
  - uovo
  - pane
  - sale
  - salame di cioccolato
  - salame dolce
  - coppa del mondo
  - coppa gelato
  - fiocco di neve
