import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ passed: number, failed: number, skipped: number, notes: string[] }} Tally */

/** @returns {Tally} */
export function tallyVitest(report) {
  const skipped = report.testResults
    .flatMap((file) => file.assertionResults)
    .filter(({ status }) => status !== 'passed' && status !== 'failed');
  return {
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: skipped.length,
    notes: skipped.map(({ fullName }) => fullName),
  };
}

/** @returns {Tally} */
export function tallyPlaywright({ stats, suites }) {
  const specsOf = (suite) => [...suite.specs, ...(suite.suites ?? []).flatMap(specsOf)];
  const notes = suites.flatMap(specsOf).flatMap(({ title, tests }) =>
    tests
      .filter(({ status }) => status === 'skipped')
      .map(({ annotations }) => annotations.find(({ type }) => type === 'skip')?.description)
      .map((reason) => `${title}. ${reason ?? 'It did not run.'}`),
  );
  // A test that needed a second try has failed once.
  const failed = stats.unexpected + stats.flaky;
  return { passed: stats.expected, failed, skipped: stats.skipped, notes };
}

/**
 * A runner can fail with no failed test, as when a file does not load or no report is written.
 * @returns {Tally}
 */
export function readReport(path, tally, exitCode) {
  if (!existsSync(path)) return { passed: 0, failed: 1, skipped: 0, notes: [] };
  const result = tally(JSON.parse(readFileSync(path, 'utf8')));
  return { ...result, failed: Math.max(result.failed, exitCode === 0 ? 0 : 1) };
}

/**
 * A suite that could not run has no report, and counts as one skip.
 * @returns {Tally}
 */
export function skippedSuite(name, lack) {
  return { passed: 0, failed: 0, skipped: 1, notes: [`the whole ${name} suite. ${lack}`] };
}

/** @param {Tally[]} tallies */
export function summarize(tallies, { allowsSkips }) {
  const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((outcome) =>
    tallies.reduce((sum, tally) => sum + tally[outcome], 0),
  );
  const hasForbiddenSkips = skipped > 0 && !allowsSkips;
  return {
    isSuccess: passed > 0 && failed === 0 && !hasForbiddenSkips,
    lines: [
      ...tallies.flatMap(({ notes }) => notes.map((note) => `SKIPPED: ${note}`)),
      ...(hasForbiddenSkips ? ['This run allows no skip, so it fails.'] : []),
      `${passed} passed, ${failed} failed, ${skipped} skipped`,
    ],
  };
}
