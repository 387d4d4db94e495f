packages:
  - packages/*

# These ship their binaries; none needs its install script.
allowBuilds:
  '@parcel/watcher': false
  '@swc/core': false
  esbuild: false
  node-pty: false
  unrs-resolver: false

verifyDepsBeforeRun: false

# The root names core as a file: dependency for npm's sake. Under pnpm it stays a live link.
overrides:
  '@skeptics/core': workspace:*
