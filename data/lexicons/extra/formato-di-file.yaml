format: 3
clue: È un formato di file
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Formati di file, Estensioni di file, Tipi di file]

familiar:
  - PDF: {kind: sigla}
  - JPG: {kind: altro}
  - MP3: {kind: altro}
  - MP4: {kind: altro}
  - PNG: {kind: altro}
  - GIF: {kind: informatica}
  - DOC: {kind: sigla}
  - ZIP: {kind: informatica}
  - TXT: {kind: altro}

entries:
  - JPEG: {kind: altro}
  - DOCX
  - XLS
  - XLSX
  - PPT
  - PPTX
  - ODT
  - ODS
  - RTF
  - CSV
  - XML: {kind: sigla}
  - JSON
  - YAML
  - HTML: {kind: sigla}
  - CSS: {kind: sigla}
  - EPUB
  - MOBI: {kind: altro}
  - BMP
  - TIFF
  - SVG
  - WebP
  - HEIC
  - RAW: {kind: altro}
  - PSD
  - EPS
  - ICO: {kind: altro}
  - WAV
  - FLAC
  - AAC
  - OGG
  - WMA
  - M4A
  - MIDI: {kind: informatica}
  - AIFF
  - AVI
  - MOV
  - MKV
  - WMV
  - FLV
  - MPEG
  - WebM
  - RAR
  - "7z"
  - TAR: {kind: sigla}
  - GZ
  - ISO: {kind: sigla}
  - EXE: {kind: altro}
  - DLL
  - BAT: {kind: altro}
  - APK
  - DMG
  - JAR
  - BIN
  - DAT
  - LOG: {kind: informatica}
  - INI
  - DWG
  - STL
  - OBJ
  - TTF
  - SRT

disputed:
  - Word: {kind: informatica}
  - Excel: {kind: informatica}
  - PowerPoint: {kind: informatica}
