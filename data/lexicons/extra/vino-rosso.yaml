format: 3
clue: È un vino rosso
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [drink, free]
wordings: [Nomi di vini rossi, Tipi di vino rosso]
within: [vino]

familiar:
  - Chianti
  - Barolo
  - Lambrusco
  - Brunello di Montalcino
  - Barbera
  - Merlot
  - Nero d'Avola
  - Amarone
  - Primitivo
  - Montepulciano
  - Sangiovese

entries:
  - Brunello
  - Cabernet
  - Cabernet Sauvignon
  - Pinot nero
  - Syrah
  - Barbaresco
  - Nebbiolo
  - Dolcetto
  - Bonarda
  - Grignolino
  - Freisa
  - Brachetto
  - Gattinara
  - Ruché
  - Valpolicella
  - Ripasso
  - Bardolino
  - Raboso
  - Refosco
  - Teroldego
  - Marzemino
  - Lagrein
  - Schiava
  - Gutturnio
  - Morellino di Scansano
  - Sassicaia
  - Tignanello
  - Bolgheri
  - Sagrantino
  - Rosso Conero
  - Lacrima di Morro
  - Cesanese
  - Aglianico
  - Taurasi
  - Gragnano
  - Negroamaro
  - Nero di Troia
  - Salice Salentino
  - Cirò: {kind: altro}
  - Cerasuolo di Vittoria
  - Nerello Mascalese
  - Cannonau
  - Carignano
  - Sforzato
  - Rossese
  - Bordeaux
  - Borgogna
  - Beaujolais
  - Rioja
  - Malbec
  - novello
  - Chianti Classico
  - Nobile di Montepulciano
  - Rosso di Montalcino
  - Carmignano
  - Ornellaia
  - Masseto
  - Solaia
  - Ciliegiolo
  - Aleatico
  - Canaiolo
  - Ghemme
  - Carema
  - Roero
  - Pelaverga
  - Croatina
  - Buttafuoco
  - Sangue di Giuda
  - Inferno
  - Sassella
  - Groppello
  - Recioto
  - Corvina
  - Cabernet Franc
  - Schioppettino
  - Pignolo
  - Terrano
  - Santa Maddalena
  - Fumin
  - Ormeasco
  - Cagnina
  - Rosso Piceno
  - Montefalco
  - Torgiano
  - Tintilia
  - Piedirosso
  - Falerno
  - Aglianico del Vulture
  - Susumaniello
  - Gaglioppo
  - Magliocco
  - Frappato
  - Perricone
  - Faro
  - Monica
  - Bovale
  - Cagnulari
  - Grenache
  - Tempranillo
  - Zinfandel
  - Carmenère
  - Gamay
  - Pinotage
  - Châteauneuf-du-Pape

wrong:
  - Vermentino
  - Falanghina
  - Soave
