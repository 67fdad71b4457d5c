/** The names that the engine gives where rules give none. They are translated as a game's own texts are. */
// prettier-ignore
export const NAMES = {
  'name-a-fight': 'A fight',
  'name-a-choice': 'A choice',
  'name-a-shop': 'A shop',
  'name-send-in': 'Send In',
  'name-attack': 'Attack',
  'name-max-health': 'Max Health',
  'name-max-mana': 'Max Mana',
  'name-mana': 'Mana',
  'name-physical': 'Physical',
  'name-party': 'Party',
  'name-enemies': 'Enemies',
  'name-heroes': 'Heroes',
  'name-monsters': 'Monsters',
  'name-untitled': 'Untitled',
} as const;
