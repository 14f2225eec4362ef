format: 3
clue: È un'organizzazione internazionale
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Enti internazionali, Organismi internazionali]

familiar:
  - ONU
  - NATO
  - UNICEF
  - UNESCO
  - Unione Europea
  - FAO
  - OMS
  - Croce Rossa
  - WWF

entries:
  - Nazioni Unite
  - UE
  - Amnesty International
  - Amnesty
  - Greenpeace
  - Medici Senza Frontiere
  - Emergency
  - Save the Children
  - Caritas
  - Oxfam
  - UNHCR
  - Fondo Monetario Internazionale
  - FMI
  - Banca Mondiale
  - WTO
  - OCSE
  - OSCE
  - OPEC
  - Interpol: {kind: altro}
  - Consiglio d'Europa
  - Unione Africana
  - Lega Araba
  - Commonwealth
  - ASEAN
  - Mercosur
  - BRICS
  - G7
  - G20
  - CERN
  - ESA
  - AIEA
  - CIO
  - FIFA
  - UEFA
  - BCE
  - Frontex
  - CEE
