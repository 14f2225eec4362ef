format: 3
clue: È un programma di Microsoft Office
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Programmi di Microsoft Office, Programmi del pacchetto Office, Applicazioni di Office, App di Microsoft 365]

familiar:
  - Word: {aliases: [Microsoft Word]}
  - Excel: {aliases: [Microsoft Excel]}
  - PowerPoint: {aliases: [Microsoft PowerPoint]}
  - Outlook
  - Access
  - Teams

entries:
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
