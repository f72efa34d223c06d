- id: paddle-tidy
  name: paddle-tidy
  description: Rejects new faults in Paddle's error checks. Builds the program when first run.
  entry: scripts/run gate --staged
  language: script
  files: &code '\.(cc|cpp|cxx|cu|kps|h|hh|hpp|hxx|cuh|inl|py)$'
  pass_filenames: false
  verbose: true
- id: paddle-tidy-system
  name: paddle-tidy
  description: Rejects new faults in Paddle's error checks, with the program on the PATH.
  entry: paddle-tidy gate --staged
  language: system
  files: *code
  pass_filenames: false
  verbose: true
- id: paddle-tidy-wheel
  name: paddle-tidy
  description: Rejects new faults in Paddle's error checks, with the wheel that --wheel names in args.
  entry: scripts/run-wheel gate --staged
  language: script
  files: *code
  pass_filenames: false
  verbose: true
