rules:
  unpinned-uses:
    config:
      policies:
        # An example cannot name the commit that it is itself part of.
        YOUR_ORG/loop-router/*: ref-pin
        # Only in CI, whose token reads and which has no secrets. No commit of it has been verified.
        mamba-org/setup-micromamba: ref-pin
        '*': hash-pin
  secrets-outside-env:
    # An environment would record a deployment for every label, and each repo would have to make one.
    ignore:
      - loop-dispatch.yml
      - loop-router.yml
      - loop-router-worker.yml
  excessive-permissions:
    ignore:
      # A called workflow has what its caller grants, and can only narrow that. Naming permissions
      # here would take `actions: write` from callers with a `workflow` runner.
      - loop-dispatch.yml
