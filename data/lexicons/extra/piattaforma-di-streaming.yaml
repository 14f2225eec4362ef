format: 3
clue: È una piattaforma di streaming
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Servizi di streaming, App di streaming, Siti di streaming]
within: [app-o-sito]

familiar:
  - Netflix
  - Prime Video
  - Disney+: {kind: marca}
  - RaiPlay
  - YouTube
  - Spotify
  - DAZN

entries:
  - Now
  - Sky Go
  - Mediaset Infinity
  - Apple TV
  - Paramount+
  - Discovery+
  - TimVision
  - HBO Max
  - Hulu
  - Crunchyroll
  - Twitch: {kind: marca}
  - Pluto TV
  - Rakuten TV
  - Chili
  - Mubi
  - Apple Music
  - Amazon Music
  - Deezer
  - Tidal
  - SoundCloud
  - Sky
  - Peacock
  - Vimeo
  - Kick
