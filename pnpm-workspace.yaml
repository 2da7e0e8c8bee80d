packages:
  - packages/*
  - apps/*
  - tools/*
