# These run the `botrules` on PATH.
- id: botrules-lint
  name: Lint robots.txt
  entry: botrules lint
  language: system
  files: (?i)(^|/)robots\.txt$
- id: botrules-tidy
  name: Tidy robots.txt
  entry: sh -c 'for file; do botrules tidy --write "$file" || exit; done' sh
  language: system
  files: (^|/)robots\.txt$
- id: botrules-test
  name: Hold robots.txt to its promises
  entry: botrules test
  args: [robots.txt, expectations.toml]
  language: system
  files: (^|/)robots\.txt$|expectations.*\.toml$
  pass_filenames: false
