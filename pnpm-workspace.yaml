packages:
  - packages/*
  - bench
  - site
  - testing
  - text

catalog:
  "@ast-grep/lang-go": 0.0.6
  "@ast-grep/lang-java": 0.0.7
  "@ast-grep/lang-kotlin": 0.0.7
  "@ast-grep/lang-python": 0.0.6
  "@ast-grep/lang-rust": 0.0.7
  "@ast-grep/napi": 0.51.2
  "@exodus/bytes": 1.16.0
  # Later versions need Node 22.
  "@secretlint/secretlint-rule-preset-recommend": 11.7.1
  execa: 9.6.1
  fastest-levenshtein: 1.0.16
  # 1.6.0 crashes on load in Node 20.
  fs-native-extensions: 1.5.1
  p-limit: 7.3.3
  shell-quote: 1.12.0
  zod: 4.6.7

# Later versions need a package that needs Node 22.
overrides:
  "@octokit/graphql": 9.0.4
  "@octokit/request": 10.0.13

allowBuilds:
  "@ast-grep/lang-go": false
  "@ast-grep/lang-java": false
  "@ast-grep/lang-kotlin": false
  "@ast-grep/lang-python": false
  "@ast-grep/lang-rust": false
  esbuild: false
  msgpackr-extract: false
engineStrict: true
updateNotifier: false
