import { isAssertion, type TestCase } from '../testcase/test-case.js';

/** For the formats that only act. */
export function withoutAssertions(test: TestCase): TestCase {
  return { ...test, steps: test.steps.filter(step => !isAssertion(step)) };
}
