# act opens a socket to a public address at every start, so it gets a network with only loopback.
# It runs an Action with whichever node is first on the PATH.
PATH="$TOOLS/bin:$PATH" unshare --net \
  sh -c 'ip link set lo up && exec node --import tsx scripts/check-examples.ts'
