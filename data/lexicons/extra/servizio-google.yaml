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
  - Google Maps: {aliases: [Maps]}
  - YouTube
  - Google Drive: {aliases: [Drive]}
  - Chrome: {aliases: [Google Chrome]}
  - Google Traduttore: {aliases: [Traduttore, Translate]}
  - Google Foto: {aliases: [Foto]}
  - Google Play: {aliases: [Play Store]}
  - Google Meet: {aliases: [Meet]}
  - Classroom

entries:
  - Google Earth: {aliases: [Earth]}
  - Calendar: {aliases: [Calendario]}
  - Documenti: {aliases: [Docs]}
  - Fogli: {aliases: [Sheets]}
  - Presentazioni: {aliases: [Slides]}
  - Moduli: {aliases: [Forms]}
  - Keep
  - Lens
  - Gemini: {aliases: [Bard]}
  - Assistente Google: {aliases: [Assistente]}
  - Google Pay: {aliases: [Pay]}
  - Wallet
  - News: {aliases: [Notizie]}
  - Scholar
  - Street View
  - Ricerca: {aliases: [Search]}
  - Immagini
  - Libri: {aliases: [Books]}
  - Voli: {aliases: [Flights]}
  - Shopping
  - Ads: {aliases: [AdWords]}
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
