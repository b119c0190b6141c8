import { tuneWorkers } from './__tests__/support/jest/tuning.js'

/** The test files that start a program: git, the bundle, a shell or an agent. */
const START_PROGRAMS = [
  'action/*',
  'board/board',
  'board/shipped',
  'board/version-1',
  'cli/adoption',
  'cli/app',
  'cli/offline',
  'cli/programs',
  'cli/servers',
  'config/schemas',
  'dispatch/broken-setup',
  'dispatch/late-cost',
  'dispatch/load',
  'doctor/action',
  'doctor/broken-setups',
  'doctor/assumptions',
  'end-to-end/*',
  'host/daily-sweep',
  'host/events',
  'host/grant',
  'host/passes',
  'host/serve',
  'host/worker-jobs',
  'init/*',
  'inspect/inspect',
  'journal/processes',
  'limits/*',
  'loops/agent-*',
  'loops/checkout',
  'loops/ci-fixes',
  'loops/commits',
  'loops/conversation',
  'loops/issue*',
  'loops/kept-work',
  'loops/outside-text',
  'loops/port*',
  'loops/release-cut',
  'loops/rework',
  'loops/taken-names',
  'loops/titles',
  'loops/warnings',
  'runners/command*',
  'runners/process',
  'shipped/release',
  'shipped/structure',
  'simulation/loops',
  'stored/agent-loops',
  'stored/board',
  'stored/generated',
  'stored/landing',
  'stored/limits',
  'stored/outcomes',
  'stored/sweep',
  'support-checks/loop-routes',
  'support-checks/projects',
  'support-checks/real-git',
  'support-checks/run-action',
  'sweep/builtin',
  'sweep/dispositions',
  'sweep/entry-points',
  'sweep/fleet',
  'sweep/no-result',
  'sweep/one',
  'sweep/pause',
  'sweep/prose',
  'sweep/results',
]

/** Those that start none, but take several seconds or read the bundle. */
const TAKE_LONG = [
  'cli/many-repos',
  'host/rounds',
  'loops/merge-queue',
  'loops/plans',
  'loops/tests-ran',
  'page/bundle',
  'simulation/*',
  'sweep/crashes',
  'sweep/eligibility',
  'sweep/life-cycle',
  'sweep/pacing',
  'sweep/plans',
]

const SLOW = [...START_PROGRAMS, ...TAKE_LONG].map((name) => `**/__tests__/${name}.test.ts`)

const project = (displayName, testMatch) => ({
  displayName,
  testMatch,
  testRunner: '<rootDir>/__tests__/support/jest/run-file.js',
  transform: {},
})

tuneWorkers()

export default {
  projects: [
    project('slow', SLOW),
    // It takes every other test file, and fails one that starts a program.
    project('fast', ['**/*.{test,spec}.*', ...SLOW.map((pattern) => `!${pattern}`)]),
  ],
  testSequencer: '<rootDir>/__tests__/support/jest/order.js',
  // Jest leaves one core idle, which on a small machine is half of it.
  maxWorkers: '100%',
  testTimeout: 60_000,
}
