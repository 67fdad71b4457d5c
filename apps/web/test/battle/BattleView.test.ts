import {
  canFastAttack,
  canFreePrisoner,
  canSignalPrisoner,
  canSpy,
  compileRuleset,
  rulesets,
} from '@turnwright/game-core';
import { enableAutoUnmount, flushPromises, mount } from '@vue/test-utils';
import { h } from 'vue';
import { localGame } from '../local-game.js';
import { writeStored } from '../../src/storage/local.js';
import BattleView from '../../src/battle/BattleView.vue';

enableAutoUnmount(afterEach);
beforeEach(() => writeStored('pace', 0));

// Rules of its own, so that balancing the adventure changes nothing here.
const { ruleset: duel } = compileRuleset({
  format: 1,
  name: 'Duel',
  turns: { initiative: 'user.maxHealth' },
  damage: [{ armour: 'amount - 2' }],
  classes: {
    warrior: { stats: { maxHealth: 500 }, actions: ['attack', 'shieldBash'] },
    orc: { stats: { maxHealth: 30 }, actions: ['attack'] },
  },
  actions: {
    attack: { hit: 'chance(0.9)', effects: [{ damage: '10 + d6' }] },
    shieldBash: { cooldown: 3, effects: [{ damage: 5 }] },
  },
  encounters: {
    lesson: { teams: { heroes: [{ id: 'rolf', class: 'warrior' }], monsters: [{ class: 'orc' }] } },
  },
});
const lesson = () => battle({ encounter: 'lesson' }, { ruleset: duel });

async function battle(options, setting?) {
  const game = localGame(options, setting);
  const page = mount(() => h(BattleView, { ...game.props }), { attachTo: document.body });
  await flushPromises();
  const button = (text) => page.findAll('button').find((one) => one.text().includes(text));
  const move = (chosen = game.suggest()) => (game.props.send(chosen), flushPromises());
  return { ...game, page, button, move };
}

describe('a battle', () => {
  it('shows the odds of a blow, and sends it', async () => {
    const { page, props } = await lesson();

    const target = page.get('button.target');
    expect(target.text()).toContain('90% to hit');
    expect(target.text()).toContain('9–14 damage');
    await target.trigger('click');
    expect(props.send.mock.calls).toEqual([[{ actor: 'rolf', action: 'attack', target: 'orc' }]]);
  });

  it.each([
    [1, 100],
    [2, 400],
  ])('takes %i moves from two clicks that are %i ms apart', async (moves, gap) => {
    const { page, props } = await lesson();
    for (const detail of [1, 2]) {
      const click = new MouseEvent('click', { detail, bubbles: true, cancelable: true });
      Object.defineProperty(click, 'timeStamp', { value: detail * gap });
      page
        .findAll('button')
        .find((one) => one.text().includes('Wait'))
        .element.dispatchEvent(click);
      await flushPromises();
    }
    expect(props.send).toHaveBeenCalledTimes(moves);
  });

  it('says why an action is unavailable, and offers no way to use it', async () => {
    const { page, props, button, move } = await lesson();
    await move({ actor: 'rolf', action: 'shieldBash', target: 'orc' });
    await button('Shield Bash').trigger('click');
    const { refusal, cooldownLeft } = props.view.actions.find(({ id }) => id === 'shieldBash');
    expect(button('Shield Bash').text()).toContain(`ready in ${cooldownLeft} turn`);
    expect(page.get('form').text().toLowerCase()).toContain(refusal.message.toLowerCase());
    expect(page.find('form button').exists()).toBe(false);
  });

  it('opens a hit into its steps', async () => {
    const { page, move } = await lesson();
    await move({ actor: 'rolf', action: 'shieldBash', target: 'orc' });

    const steps = page
      .get('[role=log] details')
      .findAll('li')
      .map((step) => step.text());
    expect(steps).toEqual(['Base: 5', 'Armour: -2, to 3', 'Total: 3']);
  });

  it("logs poison under its victim's turn, and not under the move before", async () => {
    const { ruleset } = compileRuleset({
      ...duel.definition,
      conditions: { poisoned: { triggers: { turnStart: [{ damage: 3 }] } } },
      actions: {
        attack: { effects: [{ apply: 'poisoned' }] },
        shieldBash: { effects: [{ damage: 5 }] },
      },
    });
    const { page, move } = await battle({ encounter: 'lesson' }, { ruleset });
    await move({ actor: 'rolf', action: 'attack', target: 'orc' });
    expect(page.get('[role=log]').text()).toMatch(
      /Orc gains the condition Poisoned\.It is Orc's turn\.Orc takes 1 /,
    );
  });

  it('gives someone who watches no controls', async () => {
    const game = localGame({ encounter: 'lesson' }, { ruleset: duel });
    const page = mount(BattleView, { props: { ...game.props, teams: [] } });
    expect(page.get('.controls').text()).toBe('Waiting for Rolf…');
  });

  it('ends in a summary, and replays step by step', async () => {
    const { page, props, button, move } = await lesson();
    while (!props.view.outcome) await move();
    expect(page.get('.controls h2').text()).toBe('Victory');
    await button('Replay').trigger('click');
    expect(page.findAll('[role=log] details')).toHaveLength(0);
    await page.get('[aria-label="Next step"]').trigger('click');
    expect(page.get('.controls').text()).toContain(
      props.events.find(({ type }) => type === 'acted').text,
    );
  });

  it.each([
    [false, 'The team Heroes conceded.'],
    [true, 'The team Heroes ran out of time too often.'],
  ])('says why a team gave up the field', async (hasTimedOut, reason) => {
    const { props, concede } = localGame({ encounter: 'lesson' }, { ruleset: duel });
    concede('heroes');
    const page = mount(BattleView, { props: { ...props, hasTimedOut } });
    expect(page.get('.summary').text()).toContain(reason);
  });

  it('sums up and replays the events of release 1.0, which have no order, loss or author', async () => {
    const { props, suggest } = localGame({ encounter: 'lesson' }, { ruleset: duel });
    while (!props.view.outcome) props.send(suggest());
    const added = ['order', 'lost', 'author'];
    const old = JSON.parse(
      JSON.stringify(props.events, (key, value) => (added.includes(key) ? undefined : value)),
    );
    for (const [events, hasOrder] of [
      [props.events, true],
      [old, false],
    ]) {
      const page = mount(BattleView, { props: { ...props, events } });
      // The orc's health, and none of the last blow's overkill.
      expect(page.get('tbody td').text()).toBe('30');
      await page
        .findAll('button')
        .find((one) => one.text() === 'Replay')
        .trigger('click');
      await page.get('[aria-label="Next step"]').trigger('click');
      expect(page.get('[role=log]').text()).toContain('Round 1');
      expect(page.find('[aria-label="Turn order"]').exists()).toBe(hasOrder);
    }
  });

  it('lists only those whom an area reaches', async () => {
    const { ruleset } = compileRuleset({
      format: 1,
      turns: { initiative: 'user.maxHealth' },
      classes: {
        cat: { stats: { maxHealth: 50 }, actions: ['sweep'] },
        rat: { stats: { maxHealth: 5 } },
        dog: { stats: { maxHealth: 40 } },
      },
      actions: {
        sweep: {
          area: 'all',
          requires: [{ test: 'target.maxHealth < 10', reason: 'Too big' }],
          effects: [{ damage: 1 }],
        },
      },
      encounters: {
        yard: {
          teams: { heroes: [{ class: 'cat' }], others: [{ class: 'rat' }, { class: 'dog' }] },
        },
      },
    });
    const { page } = await battle({ encounter: 'yard' }, { ruleset });
    expect(page.findAll('.target bdi').map((name) => name.text())).toEqual(['Rat']);
  });

  it("offers an action that only its params' defaults put out of reach", async () => {
    const { ruleset } = compileRuleset({
      format: 1,
      turns: { initiative: 'user.maxHealth' },
      classes: {
        mage: { stats: { maxHealth: 50, maxMana: 5 }, actions: ['bolt'] },
        rat: { stats: { maxHealth: 3 } },
      },
      actions: {
        bolt: {
          params: { power: { max: 9, default: 9 } },
          cost: 'power',
          effects: [{ damage: 'power' }],
        },
      },
      encounters: { yard: { teams: { heroes: [{ class: 'mage' }], rats: [{ class: 'rat' }] } } },
    });
    const { page, props, button } = await battle({ encounter: 'yard' }, { ruleset });
    await button('Bolt').trigger('click');
    await flushPromises();
    expect(page.find('.target').exists()).toBe(false);
    await page.get('form input').setValue(4);
    await flushPromises();
    expect(page.findAll('.target bdi').map((name) => name.text())).toEqual(['Rat']);
    await page.get('.target').trigger('click');
    expect(props.view.outcome).toEqual({ winner: 'heroes' });
  });

  it('lets anyone act where there are no turns, with the numbers that an action asks for', async () => {
    const { ruleset } = compileRuleset({
      format: 1,
      name: 'Snowballs',
      turns: 'free',
      classes: { child: { stats: { maxHealth: 50 }, actions: ['hurl'] } },
      actions: { hurl: { params: { force: { max: 9 } }, effects: [{ damage: 'force' }] } },
    });
    const teams = ['Ada', 'Bo'].map((name) => ({
      team: name,
      members: [{ class: 'child', name }],
    }));
    const { page, props } = await battle({ teams }, { ruleset, teams: ['Ada', 'Bo'] });
    await page.findAll('[aria-label="Who acts"] option')[1].setValue();

    await page.get('form input').setValue(7);
    await page.get('button.target[value=Ada]').trigger('click');
    expect(props.view.characters.map(({ health }) => health)).toEqual([43, 50]);
  });
});

describe('the rescue', () => {
  const wait = { actor: 'annalyn', action: 'wait' };

  it.each(['rescue', 'rescue-with-dog'])(
    'in %s, opens the options that the scene allows, until dawn',
    async (encounter) => {
      const { page, props, move } = await battle({ encounter, seed: 5 });
      while (!props.view.outcome) {
        const [knight, archer, prisoner] = ['Knight', 'Archer', 'Prisoner'].map((who) =>
          page.get(`[aria-label=${who}]`).text().includes('Awake'),
        );
        expect(page.findAll('.option .why').map((why) => !why.text().startsWith('Closed'))).toEqual(
          [
            canFastAttack(knight),
            canSpy(knight, archer, prisoner),
            canSignalPrisoner(archer, prisoner),
            canFreePrisoner(knight, archer, prisoner, page.find('.companion').exists()),
          ],
        );
        const { turns } = props.view.characters[0].conditions.find(({ key }) => key === 'sneaking');
        expect(page.get('.clock').text()).toContain(`Dawn in ${turns} round`);
        await move(wait);
      }
      expect(page.get('.clock').text()).toBe('Dawn has come');
      expect(page.get('.controls h2').text()).toBe('Defeat');
    },
  );

  const spy = { actor: 'annalyn', action: 'spy' };
  const isOpen = ({ actions }, key) => actions.some((one) => one.key === key && !one.refusal);

  /** The first night on which spying at every chance leads to what is wanted. */
  function spyUntil(isWanted) {
    for (let seed = 0; ; seed++) {
      const { props } = localGame({ encounter: 'rescue', seed });
      const holds = (key) => props.view.characters[0].conditions.find((one) => one.key === key);
      while (!props.view.outcome && holds('sneaking') && !isWanted(holds, props.view))
        props.send(isOpen(props.view, 'spy') ? spy : wait);
      if (!props.view.outcome && isWanted(holds, props.view)) return mount(BattleView, { props });
    }
  }

  it('says that a spy was seen', () => {
    const page = spyUntil((holds) => !holds('sneaking'));
    expect(page.get('[role=log]').text()).toContain('Annalyn is seen. The camp wakes!');
  });

  it.each([
    [2, 'Open.'],
    [3, 'No use.'],
  ])('after %i looks, says of one more Spy: %s', async (stacks, words) => {
    const page = spyUntil(
      (holds, view) => holds('informed')?.stacks === stacks && isOpen(view, 'spy'),
    );
    await flushPromises();
    expect(page.findAll('.option .why')[1].text()).toContain(words);
  });

  const rescueWith = (change) => {
    const rescue = JSON.parse(
      change(JSON.stringify(rulesets.adventure.definition.encounters.rescue)),
    );
    const { ruleset } = compileRuleset({
      ...rulesets.adventure.definition,
      encounters: { rescue },
    });
    return battle({ encounter: 'rescue', seed: 5 }, { ruleset });
  };

  it('is drawn whatever its members are called', async () => {
    const { page } = await rescueWith((text) =>
      text
        .replaceAll('annalyn', 'thief')
        .replaceAll('Annalyn', 'Tam')
        .replaceAll('archer', 'lookout'),
    );
    expect(page.get('.controls h2').text()).toBe('What does Tam do?');
    expect(page.findAll('.guard').map((one) => one.attributes('aria-label'))).toEqual([
      'Knight',
      'Lookout',
    ]);
  });

  it('is played on the ordinary field under rules with no `scene`', async () => {
    const { page, props, move } = await rescueWith((text) =>
      text.replace('"scene":"stealth",', ''),
    );
    expect(page.find('.stealth').exists()).toBe(false);
    expect(page.get('.controls').text()).toContain('Signal Prisoner');
    while (!props.view.outcome) await move(wait);
    expect(page.get('.controls h2').text()).toBe('Defeat');
  });

  it('becomes a battle at the alarm, and a win by force frees the prisoner', async () => {
    const { definition } = rulesets.adventure;
    const { rescue } = definition.encounters;
    const heroes = rescue.teams.heroes.map((one) =>
      one.id === 'annalyn' ? { ...one, level: 50 } : one,
    );
    const encounters = { rescue: { ...rescue, teams: { ...rescue.teams, heroes } } };
    const { ruleset } = compileRuleset({ ...definition, encounters });
    const { page, props, button, move } = await battle(
      { encounter: 'rescue', seed: 5 },
      { ruleset },
    );
    while (button('Fast Attack').attributes('aria-disabled') === 'true') await move(wait);
    await button('Fast Attack').trigger('click');
    await flushPromises();
    expect(page.find('.stealth').exists()).toBe(false);
    expect(page.find('[aria-label="Turn order"]').exists()).toBe(true);
    const prisoner = () => page.get('[aria-label=Prisoner]').text();
    expect(prisoner()).toContain('Captive');
    while (!props.view.outcome) await move();
    expect(page.get('.controls h2').text()).toBe('Victory');
    expect(prisoner()).not.toContain('Captive');
  });
});
