format: 3
clue: È un luogo di culto
coverage: common
theme: luoghi
difficulty: hard
source: model-written
wordings: [Edifici religiosi, Edifici sacri, Luoghi dove si prega, Luoghi sacri, Posti dove si prega]

familiar:
  - chiesa
  - moschea
  - sinagoga
  - tempio
  - cattedrale
  - basilica
  - duomo
  - cappella
  - santuario

entries:
  - abbazia
  - monastero
  - convento
  - battistero
  - pagoda
  - pieve
  - eremo
  - certosa
  - oratorio
  - parrocchia
  - collegiata
  - cripta
  - catacomba
  - stupa
  - ziggurat
  - minareto
  - edicola
  - sacrario
  - sacello
  - ashram
  - gurdwara
  - sala del regno
  - mitreo
  - badia
  - chiesetta
  - pantheon
  - mausoleo
  - altare
  - edicola votiva
  - cimitero

disputed:
  - piramide
  - campanile
  - chiostro
  - San Pietro: {kind: edificio}
  - La Mecca
  - Lourdes
  - Vaticano
  - Muro del Pianto: {kind: altro}
  - Gerusalemme
