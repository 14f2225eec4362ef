format: 3
clue: È una marca di telefoni
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di cellulari, Marche di smartphone, Marche di telefonini, Produttori di smartphone]
within: [marca]

familiar:
  - Apple
  - Samsung
  - Huawei
  - Xiaomi
  - Nokia
  - Motorola
  - Oppo: {kind: marca}
  - LG

entries:
  - Sony
  - Ericsson
  - Sony Ericsson
  - Honor
  - Realme
  - OnePlus
  - Google
  - Redmi
  - Poco: {kind: marca}
  - Vivo: {kind: marca}
  - Asus
  - Alcatel
  - BlackBerry
  - HTC
  - ZTE
  - Wiko
  - Brondi
  - Siemens
  - TCL
  - Nothing
  - Lenovo
  - Meizu
  - Microsoft
  - Panasonic
  - Philips
  - Sagem
  - NEC
  - NGM
  - Acer
  - Doro
  - Gigaset
  - Fairphone
  - Blackview
  - Doogee
  - Ulefone
  - Oukitel
  - Cubot
  - Nubia
  - Tecno
  - Infinix
  - HMD
  - Vertu
  - Palm
  - Sharp
  - Telit
  - Cat
  - Hisense

disputed:
  - iPhone
  - Pixel
  - Galaxy
  - Android
  - TIM: {kind: marca}
  - Vodafone
