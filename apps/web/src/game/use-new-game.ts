import { onScopeDispose, ref, shallowRef, type Ref } from 'vue';
import { useRouter } from 'vue-router';
import { newSecret } from '../api/client.js';
import { createGame } from '../api/create-game.js';
import type { CreateGameInput } from '../generated/graphql.js';
import { saveGame } from './saved-games.js';

export interface NewGame {
  readonly starting: Ref<boolean>;
  readonly error: Ref<unknown>;
  /** Creates the game and goes to it. In a `versus` game, `team` is the host's seat. */
  start(input: CreateGameInput, team?: string): Promise<void>;
  retry(): Promise<void>;
}

/** The computer plays every side but the first. It cannot play where there are no turns. */
export function againstComputer(
  ruleset: { readonly key: string; readonly hasTurns: boolean },
  encounter: { readonly key: string; readonly teams: readonly { readonly key: string }[] },
): CreateGameInput {
  const bots = ruleset.hasTurns ? encounter.teams.slice(1).map(({ key }) => key) : [];
  return { ruleset: ruleset.key, encounter: encounter.key, bots };
}

export function useNewGame(): NewGame {
  const router = useRouter();
  const starting = ref(false);
  const error = shallowRef<unknown>(null);
  let again = async (): Promise<void> => {};
  let left = false;
  onScopeDispose(() => (left = true));

  async function start(input: CreateGameInput, team?: string): Promise<void> {
    if (starting.value) return;
    starting.value = true;
    again = () => start(input, team);
    try {
      const { id, ownerToken, seats } = await createGame(input);
      const invites = seats.flatMap((seat) =>
        seat.invite ? [{ team: seat.team, invite: seat.invite }] : [],
      );
      const own = invites.find((seat) => seat.team === team) ?? invites[0];
      saveGame(
        own
          ? {
              id,
              claim: { invite: own.invite, idempotencyKey: newSecret() },
              invites: invites.filter((seat) => seat !== own),
            }
          : { id, token: ownerToken },
      );
      // Someone who has gone elsewhere meanwhile finds the game on Home.
      if (!left) await router.push(`/games/${id}`);
      error.value = null;
    } catch (thrown) {
      error.value = thrown;
    } finally {
      starting.value = false;
    }
  }

  return { starting, error, start, retry: () => again() };
}
