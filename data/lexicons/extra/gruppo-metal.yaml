format: 3
clue: È un gruppo heavy metal
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Gruppi heavy metal, Gruppi metal, Band metal, Band heavy metal]
within: [cantante]

familiar:
  - Metallica
  - Iron Maiden
  - Black Sabbath
  - Slipknot
  - Megadeth
  - Judas Priest
  - Motörhead
  - Rammstein

entries:
  - Slayer
  - Anthrax
  - Pantera
  - Sepultura
  - Manowar
  - Dream Theater
  - System of a Down
  - Korn
  - Nightwish
  - Helloween
  - Blind Guardian
  - Lacuna Coil
  - Rhapsody of Fire
  - Avenged Sevenfold
  - Mötley Crüe
  - Saxon
  - Dio
  - Accept
  - Testament
  - Venom
  - Death
  - Cannibal Corpse
  - Mayhem
  - Opeth
  - Gojira
  - Mastodon
  - Tool
  - Disturbed
  - Sabaton
  - Ghost
  - Epica
  - Stratovarius
  - Children of Bodom
  - In Flames
  - Amon Amarth
  - Arch Enemy
  - Lamb of God
  - Deftones
  - Limp Bizkit
  - Twisted Sister
  - Scorpions
  - Lordi
  - Nanowar of Steel

disputed:
  - AC/DC
  - Led Zeppelin
  - Deep Purple
  - Kiss
  - Guns N' Roses
  - Linkin Park
  - Van Halen
  - Evanescence
  - Europe
