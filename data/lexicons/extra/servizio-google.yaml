format: 3
clue: È un servizio di Google
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
nouns: [Google, servizio, app]
wordings: [Servizi Google, App di Google, Prodotti Google]

familiar:
  - Gmail
  - Google Maps
  - YouTube
  - Google Drive
  - Chrome
  - Google Traduttore
  - Google Foto
  - Google Play
  - Google Meet
  - Classroom

entries:
  - Foto: {kind: altro}
  - Google Earth
  - Calendar
  - Documenti
  - Docs: {kind: altro}
  - Fogli
  - Sheets
  - Presentazioni
  - Moduli
  - Forms: {kind: altro}
  - Keep
  - Lens
  - Gemini
  - Bard: {kind: altro}
  - Assistente Google
  - Assistente: {kind: altro}
  - Google Pay
  - Pay: {kind: altro}
  - Wallet
  - News
  - Notizie: {kind: altro}
  - Scholar
  - Street View
  - Ricerca
  - Search
  - Immagini
  - Libri
  - Books
  - Voli
  - Shopping
  - Ads
  - AdSense
  - Analytics
  - Trends
  - Cloud
  - Workspace
  - Android
  - Blogger
  - Waze
  - Hangouts
  - Chat
  - Contatti
  - Google One
  - Google Home
  - Google Fit
  - Family Link
  - NotebookLM
  - Chromecast
  - Stadia
  - Sites
