format: 3
clue: È un programma di Microsoft Office
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Programmi di Microsoft Office, Programmi del pacchetto Office, Applicazioni di Office, App di Microsoft 365]

familiar:
  - Word
  - Excel
  - PowerPoint
  - Outlook
  - Access
  - Teams

entries:
  - Microsoft Word: {kind: altro}
  - Microsoft Excel
  - Microsoft PowerPoint
  - OneNote
  - Publisher
  - Visio
  - Project
  - OneDrive
  - SharePoint
  - FrontPage
  - InfoPath
  - Sway
  - Forms
  - Planner

disputed:
  - Skype
  - Copilot
  - Power BI
