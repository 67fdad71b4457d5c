import { onScopeDispose, shallowRef, type Ref } from 'vue';
import { useRouter } from 'vue-router';

export interface NewGame {
  readonly error: Ref<unknown>;
  /** Goes to the game whose id `create` gives. It is ignored while another is being created. */
  start(create: () => Promise<string>): Promise<void>;
  retry(): Promise<void>;
}

export function useNewGame(): NewGame {
  const router = useRouter();
  const error = shallowRef<unknown>(null);
  let starting = false;
  let again = async (): Promise<void> => {};
  let left = false;
  onScopeDispose(() => (left = true));

  async function start(create: () => Promise<string>): Promise<void> {
    if (starting) return;
    starting = true;
    again = () => start(create);
    try {
      const id = await create();
      // Someone who has gone elsewhere meanwhile finds the game on Home.
      if (!left) await router.push(`/games/${id}`);
      error.value = null;
    } catch (thrown) {
      error.value = thrown;
    } finally {
      starting = false;
    }
  }
  return { error, start, retry: () => again() };
}
