import { shallowReactive } from 'vue';
import { messageOf } from '../api/client.js';
import { capitalise } from '../ui/format.js';

/** The server's answer to the latest question. One that is overtaken by a newer is dropped. */
export interface Answer<Value> {
  value: Value | null;
  error: string | null;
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
      const turn = ++latest;
      answer.busy = true;
      const outcome = await question().then(
        (value) => ({ value, error: null }),
        (error: unknown) => ({ value: null, error: capitalise(messageOf(error)) }),
      );
      if (turn === latest) Object.assign(answer, outcome, { busy: false });
    },
  });
  return answer;
}
