// Node loads this before the bundle, which then takes its pipes for a terminal and asks its questions.
process.stdin.isTTY = true
process.stderr.isTTY = true
