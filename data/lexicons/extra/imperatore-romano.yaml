format: 3
clue: È un imperatore romano
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Imperatori di Roma, Imperatori dell'antica Roma, Imperatori dell'Impero romano]
within: [personaggio-storico]

familiar:
  - Augusto: {kind: storico}
  - Nerone
  - Caligola: {kind: storico}
  - Costantino: {kind: storico}
  - Adriano: {kind: storico}
  - Traiano
  - Marco Aurelio: {kind: storico}
  - Tiberio: {kind: storico}

entries:
  - Claudio: {kind: storico}
  - Galba
  - Otone
  - Vitellio: {kind: storico}
  - Vespasiano
  - Tito: {kind: storico}
  - Domiziano: {kind: storico}
  - Nerva
  - Antonino Pio
  - Antonino
  - Lucio Vero
  - Commodo: {kind: storico}
  - Pertinace
  - Didio Giuliano
  - Settimio Severo
  - Caracalla
  - Geta
  - Macrino: {kind: storico}
  - Eliogabalo: {kind: storico}
  - Alessandro Severo
  - Massimino il Trace
  - Massimino
  - Gordiano: {kind: storico}
  - Pupieno
  - Balbino
  - Filippo l'Arabo
  - Decio: {kind: storico}
  - Treboniano Gallo
  - Emiliano: {kind: storico}
  - Valeriano: {kind: storico}
  - Gallieno: {kind: storico}
  - Claudio il Gotico
  - Quintillo
  - Aureliano: {kind: storico}
  - Tacito: {kind: storico}
  - Floriano
  - Probo: {kind: storico}
  - Caro
  - Carino
  - Numeriano
  - Diocleziano
  - Massimiano: {kind: storico}
  - Galerio: {kind: storico}
  - Costanzo Cloro
  - Costanzo: {kind: storico}
  - Massenzio: {kind: storico}
  - Licinio: {kind: storico}
  - Costante
  - Giuliano: {kind: storico}
  - Giuliano l'Apostata
  - Gioviano: {kind: storico}
  - Valentiniano: {kind: storico}
  - Valente: {kind: storico}
  - Graziano: {kind: storico}
  - Teodosio: {kind: storico}
  - Onorio: {kind: storico}
  - Arcadio: {kind: storico}
  - Maggioriano
  - Giulio Nepote
  - Romolo Augustolo
  - Giustiniano
  - Zenone

disputed:
  - Giulio Cesare
  - Carlo Magno
