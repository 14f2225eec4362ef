format: 3
clue: È un social network
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Social, Social media, Nomi di social network, Piattaforme social, Reti sociali]
within: [app-o-sito]

familiar:
  - Facebook
  - Instagram
  - TikTok
  - Twitter
  - YouTube
  - Snapchat
  - WhatsApp

entries:
  - LinkedIn
  - Pinterest
  - Telegram
  - Threads
  - Reddit
  - Twitch: {kind: marca}
  - Discord: {kind: marca}
  - Tumblr
  - BeReal
  - MySpace
  - Bluesky
  - Mastodon
  - Flickr
  - Google+
  - Google Plus
  - Netlog
  - Ask
  - Ask.fm
  - Musical.ly
  - Vine
  - Clubhouse
  - WeChat
  - Weibo
  - VK
  - VKontakte
  - Truth
  - Truth Social
  - Quora
  - Foursquare
  - Badoo
  - Periscope
  - Tellonym
  - ThisCrush
  - Orkut
  - Friendster
  - Goodreads
  - Letterboxd
  - Strava
  - DeviantArt
  - Wattpad

disputed:
  - Messenger
  - MSN
  - Skype
  - Tinder
  - Meetic
  - Signal
  - Viber
  - Vimeo
  - Spotify
  - Roblox
  - Omegle
  - Kick
  - Line
  - Habbo
