format: 3
clue: È un sistema operativo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Sistemi operativi, Nomi di sistemi operativi]

familiar:
  - Windows
  - Android
  - iOS
  - Linux
  - macOS
  - Ubuntu

entries:
  - OS X
  - MS-DOS
  - DOS: {kind: altro}
  - Unix
  - ChromeOS
  - iPadOS
  - watchOS
  - Windows XP
  - Windows Vista
  - Windows Phone
  - Debian
  - Fedora
  - Red Hat
  - Linux Mint
  - Arch Linux
  - Kali Linux
  - openSUSE
  - CentOS
  - Gentoo
  - FreeBSD
  - Solaris
  - Symbian
  - BlackBerry OS
  - HarmonyOS
  - Tizen
  - webOS
  - Wear OS
  - AmigaOS
  - OS/2  # ok: merged
  - SteamOS
  - Fire OS
