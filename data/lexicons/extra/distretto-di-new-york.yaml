format: 3
clue: È un distretto di New York
coverage: complete
theme: luoghi
difficulty: hard
source: model-written
wordings: [I cinque distretti di New York, Borough di New York]

familiar:
  - Manhattan
  - Brooklyn
  - Bronx
  - Queens
  - Staten Island: {kind: altro}

disputed:
  - Harlem
