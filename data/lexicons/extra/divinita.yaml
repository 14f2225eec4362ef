format: 3
clue: È una divinità
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [È un dio, Dio o dea, Dio mitologico, Dio della mitologia, Dio dei miti, Divinità mitologica, Divinità della mitologia, Divinità dei miti, Divinità antica, Dio dell'antichità, Dio della mitologia antica]
within: [personaggio-mitologico]

familiar:
  - Zeus
  - Giove: {kind: mito}
  - Apollo
  - Afrodite
  - Venere
  - Atena
  - Poseidone
  - Nettuno
  - Marte
  - Ares
  - Era
  - Ade: {kind: mito}
  - Thor
  - Odino
  - Ra
  - Anubi

entries:
  - Artemide
  - Ermes
  - Efesto
  - Dioniso
  - Demetra
  - Estia
  - Persefone: {kind: mito}
  - Eros
  - Crono
  - Rea
  - Gea
  - Urano
  - Elio: {kind: mito}
  - Selene
  - Eos
  - Eolo
  - Pan
  - Nike: {kind: mito}
  - Nemesi
  - Morfeo
  - Ecate
  - Ebe
  - Eris
  - Iris: {kind: mito}
  - Asclepio
  - Giunone
  - Minerva
  - Diana
  - Mercurio
  - Vulcano
  - Bacco
  - Cerere
  - Vesta
  - Plutone
  - Proserpina
  - Saturno
  - Giano
  - Cupido
  - Flora
  - Fortuna: {kind: mito}
  - Aurora
  - Iside: {kind: mito}
  - Osiride
  - Horus
  - Seth: {kind: mito}
  - Amon
  - Aton
  - Thot
  - Bastet
  - Hathor
  - Ptah
  - Sobek
  - Maat
  - Nut
  - Loki
  - Freya: {kind: mito}
  - Frigg
  - Baldr
  - Tyr
  - Heimdall
  - Hel
  - Shiva: {kind: mito}
  - Vishnu
  - Brahma
  - Ganesh
  - Kali
  - Krishna
  - Lakshmi
  - Indra
  - Ishtar
  - Marduk
  - Baal
  - Mitra
  - Quetzalcoatl
  - Amaterasu

disputed:
  - Dio
  - Allah
  - Gesù: {kind: mito}
  - Buddha
  - Ercole: {kind: mito}
  - Prometeo
  - Atlante

wrong:
  - Ulisse: {kind: mito}
  - Achille: {kind: mito}
  - Ettore: {kind: mito}
  - Teseo
  - Icaro
