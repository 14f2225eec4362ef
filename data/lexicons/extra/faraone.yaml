format: 3
clue: È un faraone
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Faraoni egizi, Faraoni dell'antico Egitto, Sovrani dell'antico Egitto]
within: [personaggio-storico]

familiar:
  - Tutankhamon
  - Ramses
  - Cheope: {kind: storico}
  - Cleopatra: {kind: storico}
  - Chefren
  - Micerino

entries:
  - Ramesse
  - Akhenaton
  - Amenofi
  - Amenhotep
  - Thutmose
  - Tutmosi
  - Hatshepsut
  - Seti
  - Djoser
  - Snefru
  - Narmer
  - Pepi
  - Sesostri
  - Ahmose
  - Horemheb
  - Merenptah
  - Psammetico
  - Necao: {kind: storico}
  - Tolomeo
  - Mentuhotep
  - Unas
  - Ay
  - Teti
  - Amenemhat
  - Taharqa

disputed:
  - Nefertiti
  - Nefertari
  - Alessandro Magno
