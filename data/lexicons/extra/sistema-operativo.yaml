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
  - macOS: {aliases: [OS X]}
  - Ubuntu

entries:
  - MS-DOS: {aliases: [DOS]}
  - Unix
  - ChromeOS
  - iPadOS
  - watchOS
  - Windows XP: {aliases: [XP]}
  - Windows Vista: {aliases: [Vista]}
  - Windows Phone
  - Debian
  - Fedora
  - Red Hat
  - Linux Mint: {aliases: [Mint]}
  - Arch Linux: {aliases: [Arch]}
  - Kali Linux: {aliases: [Kali]}
  - openSUSE: {aliases: [SUSE]}
  - CentOS
  - Gentoo
  - FreeBSD: {aliases: [BSD]}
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
