format: 3
clue: È un'app di messaggistica
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [App di messaggistica, App per chattare, App per mandare messaggi, Applicazioni di messaggistica istantanea]
within: [app-o-sito]

familiar:
  - WhatsApp
  - Telegram
  - Messenger: {aliases: [Facebook Messenger]}
  - Signal
  - Skype
  - Discord
  - Snapchat

entries:
  - iMessage
  - Viber
  - WeChat
  - Line
  - Slack
  - Teams: {aliases: [Microsoft Teams]}
  - Google Chat
  - Hangouts
  - Google Messaggi: {aliases: [Messaggi]}
  - Threema
  - Kik
  - KakaoTalk
  - MSN
  - ICQ
  - QQ
  - Wire
  - Element
  - Instagram

disputed:
  - Facebook
  - TikTok
  - Zoom
  - Gmail
  - SMS
