format: 3
clue: È una criptovaluta
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Monete virtuali, Cripto, Valute digitali]
within: [moneta]

familiar:
  - Bitcoin
  - Ethereum
  - Dogecoin

entries:
  - Ether
  - Litecoin
  - Ripple
  - Solana
  - Cardano: {kind: altro}
  - Tether
  - BNB
  - USD Coin
  - Monero
  - Polkadot
  - Shiba Inu
  - Tron
  - Avalanche
  - Stellar
  - Chainlink
  - Polygon
  - Toncoin
  - Bitcoin Cash
  - Zcash
