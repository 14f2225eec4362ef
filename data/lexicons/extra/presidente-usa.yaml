format: 3
clue: È un presidente degli Stati Uniti
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Presidenti americani, Presidenti USA, Presidenti degli Stati Uniti d'America]

familiar:
  - Donald Trump
  - Barack Obama
  - Joe Biden
  - George Washington
  - Abraham Lincoln
  - John Kennedy
  - George Bush
  - Bill Clinton
  - Ronald Reagan
  - Richard Nixon

entries:
  - George W. Bush
  - John Adams
  - Thomas Jefferson
  - James Madison
  - James Monroe
  - Monroe
  - John Quincy Adams
  - Andrew Jackson
  - Jackson: {kind: storico}
  - Martin Van Buren
  - William Harrison
  - Harrison
  - John Tyler
  - Tyler
  - James Polk
  - Zachary Taylor
  - Taylor
  - Millard Fillmore
  - Fillmore
  - Franklin Pierce
  - Pierce
  - James Buchanan
  - Buchanan: {kind: altro}
  - Andrew Johnson
  - Ulysses Grant
  - Rutherford Hayes
  - Hayes
  - James Garfield
  - Garfield
  - Chester Arthur
  - Arthur
  - Grover Cleveland
  - Cleveland
  - Benjamin Harrison
  - William McKinley
  - Theodore Roosevelt
  - William Taft
  - Taft: {kind: altro}
  - Woodrow Wilson
  - Warren Harding
  - Calvin Coolidge
  - Herbert Hoover
  - Hoover: {kind: storico}
  - Franklin Delano Roosevelt
  - Franklin Roosevelt
  - Harry Truman
  - Dwight Eisenhower
  - Eisenhower
  - Lyndon Johnson
  - Gerald Ford
  - Ford: {kind: storico}
  - Jimmy Carter

wrong:
  - Benjamin Franklin
