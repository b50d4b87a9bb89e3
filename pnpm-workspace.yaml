packages:
  - packages/*
  - tests
  - tests/*
  - bench
  - examples/*
