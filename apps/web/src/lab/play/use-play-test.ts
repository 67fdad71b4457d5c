import type { Host, HostedGame } from '../../host/host.js';
import { createLocalHost } from '../../host/local/local-host.js';
import { openShelf, type Shelf } from '../../host/local/shelf.js';
import type { Setup } from '../running/use-setup.js';
import { type MediaAddress } from '@turnwright/session/internal/look';

export interface PlayTest {
  /** For the screens, which ask it only what a host can do. */
  readonly host: Host;
  /** The first call goes on with a campaign that is under way. Any other takes the last game's place. */
  readonly open: (team: string) => Promise<HostedGame>;
}

/** With the lab's seed, `attempt` settles the dice. */
export function usePlayTest(
  setup: Setup,
  files: readonly MediaAddress[],
  attempt: () => number,
): PlayTest {
  const { ruleset, options, isCampaign, subject, teams } = setup;
  const hostWith = (shelf?: Shelf): Host =>
    createLocalHost({
      key: 'draft',
      ruleset,
      files,
      bots: options.bots,
      newSeed: () => `${options.seed}-play-${attempt()}`,
      shelf,
    });
  const host = hostWith();
  // A campaign takes long enough to be worth keeping.
  const owner = {
    id: `lab ${subject} ${ruleset.name}`,
    name: '',
    path: null,
    parts: [],
    builtInParts: [],
  };
  const keeping = isCampaign ? openShelf(owner).then(hostWith) : Promise.resolve(host);

  let isFirst = true;
  async function open(team: string): Promise<HostedGame> {
    const games = await keeping;
    const earlier = games.savedGames();
    const underWay = isFirst && earlier.find(({ result }) => !result);
    isFirst = false;
    if (underWay) return games.openGame(underWay.id);
    const bots = teams.filter((key) => key !== team);
    const id = await games.createGame({ ruleset: 'draft', encounter: options.encounter, bots });
    for (const old of earlier) games.forgetGame(old.id);
    return games.openGame(id);
  }
  return { host, open };
}
