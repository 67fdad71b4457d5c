import { inject, provide, shallowReactive, watchEffect, type InjectionKey } from 'vue';
import type { Run } from './use-run.js';

type Failure = NonNullable<Run<unknown>['failure']>;

const FAILURES: InjectionKey<Set<Failure>> = Symbol('failures');

/** The failures that this component's descendants show, whichever question met them. */
export function collectFailures(): ReadonlySet<Failure> {
  const failures = shallowReactive(new Set<Failure>());
  provide(FAILURES, failures);
  return failures;
}

export function reportFailure(failure: () => Failure): void {
  const failures = inject(FAILURES, null);
  watchEffect((onStale) => {
    const shown = failure();
    failures?.add(shown);
    onStale(() => failures?.delete(shown));
  });
}
