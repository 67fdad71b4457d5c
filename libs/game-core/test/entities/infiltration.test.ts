import { canFastAttack, canFreePrisoner, canSignalPrisoner, canSpy } from '../../src/index.js';

// Who is awake (Knight, Archer, Prisoner) and whether the Dog is there.
it.each([
  ['----', 'attack'],
  ['---D', 'attack free'],
  ['--P-', 'attack spy signal free'],
  ['--PD', 'attack spy signal free'],
  ['-A--', 'attack spy'],
  ['-A-D', 'attack spy'],
  ['-AP-', 'attack spy'],
  ['-APD', 'attack spy'],
  ['K---', 'spy'],
  ['K--D', 'spy free'],
  ['K-P-', 'spy signal'],
  ['K-PD', 'spy signal free'],
  ['KA--', 'spy'],
  ['KA-D', 'spy'],
  ['KAP-', 'spy'],
  ['KAPD', 'spy'],
])('%s allows: %s', (camp, allowed) => {
  const [knight, archer, prisoner, dog] = [...camp].map((mark) => mark !== '-');
  expect([
    canFastAttack(knight),
    canSpy(knight, archer, prisoner),
    canSignalPrisoner(archer, prisoner),
    canFreePrisoner(knight, archer, prisoner, dog),
  ]).toEqual(['attack', 'spy', 'signal', 'free'].map((option) => allowed.includes(option)));
});

it('names an argument that is not a boolean', () => {
  expect(() => canSpy(true, 'no' as never, true)).toThrow(/^archerAwake must be true or false/);
});
