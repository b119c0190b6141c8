# A download address would tie everyone to the registry of whoever last changed the lockfile.
test -s package-lock.json
if grep -n '"resolved":' package-lock.json; then
  echo 'package-lock.json holds download addresses. Run "npm install" with the .npmrc in place.' >&2
  exit 1
fi
