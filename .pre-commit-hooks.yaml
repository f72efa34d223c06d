# A list, a deleted file or a submodule may be all that changes, so each hook always runs.
- id: paddle-tidy
  name: paddle-tidy
  description: Rejects new faults in Paddle's error checks. Builds the program when first run.
  entry: scripts/run gate --staged
  language: script
  always_run: true
  pass_filenames: false
  verbose: true
- id: paddle-tidy-system
  name: paddle-tidy
  description: Rejects new faults in Paddle's error checks, with the program on the PATH.
  entry: paddle-tidy gate --staged
  language: system
  always_run: true
  pass_filenames: false
  verbose: true
- id: paddle-tidy-wheel
  name: paddle-tidy
  description: Rejects new faults in Paddle's error checks, with the wheel that --wheel names in args.
  entry: scripts/run-wheel gate --staged
  language: script
  always_run: true
  pass_filenames: false
  verbose: true
