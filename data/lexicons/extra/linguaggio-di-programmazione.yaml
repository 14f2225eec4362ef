format: 3
clue: È un linguaggio di programmazione
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Linguaggi di programmazione, Linguaggi per programmare]

familiar:
  - Python: {kind: informatica}
  - Java: {kind: informatica}
  - JavaScript: {kind: informatica}
  - C
  - Scratch: {kind: altro}
  - PHP: {kind: informatica}
  - Basic: {kind: informatica}
  - Pascal: {kind: informatica}

entries:
  - JS
  - C plus plus
  - C sharp
  - TypeScript
  - Ruby: {kind: altro}
  - Go: {kind: altro}
  - Golang
  - Rust: {kind: altro}
  - Swift: {kind: altro}
  - Kotlin: {kind: altro}
  - Scala: {kind: altro}
  - Perl
  - R
  - SQL: {kind: informatica}
  - Visual Basic
  - Fortran: {kind: altro}
  - Cobol: {kind: altro}
  - Assembly
  - Lisp
  - Prolog
  - Haskell
  - Lua: {kind: altro}
  - Dart: {kind: altro}
  - Julia: {kind: altro}
  - MATLAB
  - Objective-C
  - Delphi: {kind: altro}
  - Ada: {kind: altro}
  - Algol: {kind: altro}
  - Logo: {kind: altro}
  - Erlang: {kind: altro}
  - Elixir: {kind: altro}
  - Clojure
  - Scheme
  - OCaml
  - F sharp
  - Groovy
  - Smalltalk
  - Bash
  - PowerShell
  - Solidity
  - Zig: {kind: altro}
  - Nim: {kind: altro}
  - ActionScript
  - ABAP
  - Eiffel: {kind: altro}
  - Forth: {kind: altro}
  - Turbo Pascal
  - QBasic

disputed:
  - HTML: {kind: informatica}
  - CSS: {kind: informatica}
  - XML: {kind: informatica}
