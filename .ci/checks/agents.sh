# The real `claude` and `codex`, with a scripted model. They get a network with only loopback, an
# empty environment and made-up keys. act needs what examples.sh explains.
#
# They are installed as the Action does it, and with npm 12, which skips install scripts.
# That fills the cache from which the Action installs them again, offline.
# ONLY, a pattern, picks tests by name. SHOW=1 prints what people see of the main job.
export PATH="$TOOLS/bin:$PATH"
read -ra install < <(node --import tsx --input-type=module -e "
  import { AGENT_CLIS } from './src/core/agents/known.ts'
  console.log(AGENT_CLIS.flatMap(({ install }) => install).join(' '))")
agents="$TOOLS/agents-$(cksum <<<"${install[*]}" | cut -d' ' -f1)"
if [ ! -e "$agents/installed" ]; then
  npm install --global --prefix "$agents/npm" --loglevel error npm@12
  "$agents/npm/bin/npm" install --global --prefix "$agents" --cache "$agents/cache" --loglevel error "${install[@]}"
  touch "$agents/installed"
fi

unshare --net --mount --propagation private sh -ec '
  ip link set lo up
  mount --bind /dev/null /dev/ptmx
  exec env -i "$@"' sh \
  PATH="$agents/bin:$TOOLS/bin:/usr/bin:/bin" \
  SHOW="${SHOW:-}" NPM_CACHE="$agents/cache" NPM_REGISTRY="$(npm config get registry)" \
  node --import tsx ${ONLY:+--test-name-pattern="$ONLY"} scripts/check-agents.ts
