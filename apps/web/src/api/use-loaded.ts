import { shallowRef, watch, type Ref } from 'vue';

export interface Loaded<Data> {
  /** The last answer. It stays while the next is fetched. */
  readonly data: Readonly<Ref<Data | null>>;
  readonly error: Readonly<Ref<unknown>>;
  reload(): Promise<void>;
}

/** Loads now, and again whenever `input` changes. An answer to an older input is dropped. */
export function useLoaded<Input, Data>(
  input: () => Input,
  load: (input: Input) => Promise<Data>,
): Loaded<Data> {
  const data = shallowRef<Data | null>(null);
  const error = shallowRef<unknown>(null);
  let latest = 0;

  async function reload(): Promise<void> {
    const ticket = ++latest;
    try {
      const answer = await load(input());
      if (ticket === latest) [data.value, error.value] = [answer, null];
    } catch (thrown) {
      if (ticket === latest) error.value = thrown;
    }
  }

  watch(() => JSON.stringify(input()), reload, { immediate: true });
  return { data, error, reload };
}
