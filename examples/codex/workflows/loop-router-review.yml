# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: 547c53508553
# Does nothing but end, which wakes the router after a review.
name: loop-router review
permissions: {}

on:
  pull_request_review: { types: [submitted, dismissed] }

jobs:
  reviewed: # a pull request can change this file, so give it no secret and no permission
    if: >-
      (github.event.review.state != 'commented' && contains(github.event.pull_request.labels.*.name, fromJSON('"ops/auto-merge"')))
      || (startsWith(github.event.pull_request.head.ref, 'ops/') && github.event.review.user.type != 'Bot')
    runs-on: ubuntu-slim
    timeout-minutes: 1
    steps:
      - run: 'true'
