# act opens a socket to a public address at every start, so it gets a network with only loopback.
# It runs an Action with whichever node is first on the PATH. ONLY, a pattern, picks tests by name.
#
# When a step fails, act closes the step's terminal without reading the rest of its output. Where it
# can open no terminal it uses a pipe, and reads that to the end. So these processes get no /dev/ptmx.
PATH="$TOOLS/bin:$PATH" unshare --net --mount --propagation private sh -ec '
  ip link set lo up
  mount --bind /dev/null /dev/ptmx
  exec node --import tsx ${ONLY:+--test-name-pattern="$ONLY"} scripts/check-examples.ts'
