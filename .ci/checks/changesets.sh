# The real changesets as the release loop's `prepare`. It gets a network with only loopback.
export PATH="$TOOLS/bin:$PATH"
version=3.2.0
changesets="$TOOLS/changesets-$version"
if [ ! -e "$changesets/installed" ]; then
  npm install --global --prefix "$changesets" --loglevel error "@changesets/cli@$version"
  touch "$changesets/installed"
fi

PATH="$changesets/bin:$PATH" unshare --net sh -ec '
  ip link set lo up
  exec node --import tsx scripts/check-changesets.ts'
