format: 3
clue: È un corriere
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Corrieri espressi, Aziende di spedizioni, Ditte che consegnano pacchi, Corrieri e spedizionieri]

familiar:
  - Bartolini: {kind: marca}
  - DHL
  - GLS
  - UPS
  - SDA
  - Poste Italiane
  - FedEx
  - Amazon

entries:
  - TNT: {kind: marca}
  - InPost
  - Nexive
  - DPD
  - Mail Boxes
  - Fercam
  - Arco Spedizioni
  - Royal Mail
  - USPS

disputed:
  - Glovo
  - Deliveroo
  - Just Eat
