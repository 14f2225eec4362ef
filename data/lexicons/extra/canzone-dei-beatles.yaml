format: 3
clue: È una canzone dei Beatles
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani dei Beatles, Successi dei Beatles]
within: [canzone]

familiar:
  - Yesterday
  - Let It Be
  - Hey Jude
  - Help!
  - Yellow Submarine
  - All You Need Is Love
  - Come Together
  - Here Comes the Sun

entries:
  - Michelle: {kind: titolo}
  - Love Me Do
  - She Loves You
  - Twist and Shout
  - Penny Lane
  - Strawberry Fields Forever
  - Eleanor Rigby
  - Something
  - "Ob-La-Di, Ob-La-Da"
  - Get Back
  - Lucy in the Sky with Diamonds
  - A Hard Day's Night
  - I Want to Hold Your Hand
  - Can't Buy Me Love
  - Ticket to Ride
  - Blackbird
  - "Hello, Goodbye"
  - In My Life
  - Girl
  - Across the Universe
  - A Day in the Life
  - Revolution
  - Please Please Me
  - Norwegian Wood
  - Lady Madonna
  - Don't Let Me Down
  - While My Guitar Gently Weeps
  - With a Little Help from My Friends
  - The Long and Winding Road
  - Helter Skelter
  - I Am the Walrus
  - All My Loving
  - Drive My Car
  - Now and Then
