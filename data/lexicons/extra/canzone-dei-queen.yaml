format: 3
clue: È una canzone dei Queen
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani dei Queen, Successi dei Queen]
within: [canzone]

familiar:
  - Bohemian Rhapsody
  - We Are the Champions
  - We Will Rock You
  - Don't Stop Me Now
  - Radio Ga Ga
  - Somebody to Love
  - The Show Must Go On
  - I Want to Break Free

entries:
  - Another One Bites the Dust
  - Under Pressure
  - Killer Queen
  - Love of My Life
  - A Kind of Magic
  - Innuendo
  - I Want It All
  - Who Wants to Live Forever
  - Crazy Little Thing Called Love
  - Bicycle Race
  - Fat Bottomed Girls
  - Flash: {kind: titolo}
  - One Vision
  - Friends Will Be Friends
  - You're My Best Friend
  - Hammer to Fall
  - Save Me
  - Play the Game
  - Breakthru
  - The Miracle
  - Too Much Love Will Kill You
  - Made in Heaven
