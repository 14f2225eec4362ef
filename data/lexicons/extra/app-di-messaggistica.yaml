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
  - Messenger
  - Signal
  - Skype
  - Discord
  - Snapchat

entries:
  - Facebook Messenger
  - iMessage
  - Viber
  - WeChat
  - Line
  - Slack
  - Teams
  - Google Chat
  - Hangouts
  - Google Messaggi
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
