import { shallowReactive } from 'vue';

/** Carries out clicks in the order that they were made, so that none is dropped. */
export interface Queue {
  /** How many are under way or waiting. */
  length: number;
  /** `work` must not reject. */
  add(work: () => Promise<void>): Promise<void>;
}

export function createQueue(): Queue {
  let last = Promise.resolve();
  const queue: Queue = shallowReactive({
    length: 0,
    add: (work) =>
      (last = (queue.length++ === 0 ? work() : last.then(work)).finally(() => queue.length--)),
  });
  return queue;
}
