import { shallowReactive, watch } from 'vue';
import { hasCode } from './errors.js';

const RETRY_MS = 2000;

/** What failed in an outage is asked again until it comes back. Each failure must be a new error. */
export function retryInOutage(error: () => unknown, retry: () => unknown): void {
  watch(error, (now, _before, onStale) => {
    if (!hasCode(now, 'UNREACHABLE')) return;
    const timer = setTimeout(retry, RETRY_MS);
    onStale(() => clearTimeout(timer));
  });
}

/** The answer to the latest question. One that a newer question has overtaken is dropped. */
export interface Answer<Value> {
  /** It stays while the next is fetched. */
  value: Value | null;
  error: unknown;
  busy: boolean;
  ask(question: () => Promise<Value>): Promise<void>;
}

export function useAnswer<Value>(): Answer<Value> {
  let latest = 0;
  const answer: Answer<Value> = shallowReactive({
    value: null,
    error: null,
    busy: false,
    async ask(question) {
      const ticket = ++latest;
      answer.busy = true;
      const outcome = await question().then(
        (value) => ({ value, error: null }),
        (error: unknown) => ({ value: null, error }),
      );
      if (ticket === latest) Object.assign(answer, outcome, { busy: false });
    },
  });
  return answer;
}

/** Asks now, and again whenever `input` changes. */
export function useLoaded<Input, Value>(
  input: () => Input,
  load: (input: Input) => Promise<Value>,
): Answer<Value> & { reload(): Promise<void> } {
  const answer = useAnswer<Value>();
  const reload = (): Promise<void> => answer.ask(() => load(input()));
  watch(() => JSON.stringify(input()), reload, { immediate: true });
  retryInOutage(() => answer.error, reload);
  return Object.assign(answer, { reload });
}
