format: 3
clue: È un monumento di Roma
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Cose da vedere a Roma, Attrazioni di Roma, Luoghi famosi di Roma]

familiar:
  - Colosseo
  - Fontana di Trevi
  - Pantheon
  - San Pietro: {kind: monumento}
  - Altare della Patria
  - Castel Sant'Angelo
  - Piazza di Spagna: {kind: monumento}
  - Fori Imperiali

entries:
  - Foro Romano
  - Circo Massimo
  - Piazza Navona
  - Trinità dei Monti
  - Bocca della Verità
  - Ara Pacis
  - Arco di Costantino
  - Arco di Tito
  - Colonna Traiana
  - Terme di Caracalla
  - Domus Aurea
  - Cappella Sistina
  - Musei Vaticani
  - Vaticano: {kind: monumento}
  - Campidoglio: {kind: monumento}
  - Quirinale: {kind: monumento}
  - Montecitorio
  - Palazzo Chigi: {kind: monumento}
  - Villa Borghese
  - Galleria Borghese
  - Piazza del Popolo: {kind: monumento}
  - Piazza Venezia
  - Campo de' Fiori: {kind: altro}
  - Trastevere
  - Isola Tiberina
  - Gianicolo
  - Pincio: {kind: altro}
  - Palatino: {kind: monumento}
  - Piramide Cestia
  - Teatro di Marcello
  - San Giovanni in Laterano
  - Santa Maria Maggiore: {kind: monumento}
  - San Paolo fuori le mura
  - Barcaccia
  - Fontana dei Quattro Fiumi
  - Ponte Milvio
  - Appia Antica
  - Catacombe
  - Mura Aureliane
  - Porta Pia
  - Stadio Olimpico
  - EUR
  - Musei Capitolini
  - Mausoleo di Augusto
  - Vittoriano
  - Anfiteatro Flavio
  - Basilica di San Pietro
  - Aventino
  - Pasquino
