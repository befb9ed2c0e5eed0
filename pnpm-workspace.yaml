packages:
  - packages/*
  - bench
  - site
  - testing
  - text

catalog:
  "@exodus/bytes": 1.16.0
  execa: 9.6.1
  fastest-levenshtein: 1.0.16
  # 1.6.0 crashes on load in Node 20.
  fs-native-extensions: 1.5.1
  p-limit: 7.3.3
  shell-quote: 1.12.0
  zod: 4.6.7

allowBuilds:
  esbuild: false
  msgpackr-extract: false
engineStrict: true
updateNotifier: false
