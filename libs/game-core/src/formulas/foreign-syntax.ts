// What people bring from spreadsheets and other languages, and what to write here.

const SYMBOLS: readonly (readonly [string, string])[] = [
  ['&', 'Write `and`'],
  ['|', 'Write `or`'],
  ['?', 'Write `if(test, a, b)`'],
  ['!=', 'Write `!=`'],
  ['≠', 'Write `!=`'],
  ['≤', 'Write `<=`'],
  ['≥', 'Write `>=`'],
  ['!', 'Write `not`'],
  ['=', 'Compare with `==`, and start a formula with no `=`'],
  ['<>', 'Write `!=`'],
  ['**', 'Write `^`'],
  ['×', 'Write `*`'],
  ['÷', 'Write `/`'],
  ['−', 'Write a plain `-`'],
  ['–', 'Write a plain `-`'],
  [';', 'Separate arguments with commas'],
  ['‘', "Use plain quotes, as in 'poisoned'"],
  ['“', "Use plain quotes, as in 'poisoned'"],
  ["'", 'Close the quote'],
  ['"', 'Close the quote'],
];

const ROLLING =
  'Write between(low, high) or dice such as d6 for a number, and chance(0.25) for a test';

const WORDS = new Map(
  Object.entries({
    'rand random randbetween randint randomint rnd roll': ROLLING,
    'rounddown trunc truncate int': 'Write floor(x), which goes down for a negative number too',
    'roundup ceiling': 'Write ceil(x)',
    'pow power': 'Write a ^ b',
    mod: 'Write a % b',
    ln: 'Write log(x)',
    log10: 'Write log(x, 10)',
    log2: 'Write log(x, 2)',
    'iif ifs switch choose': 'Write if(test, a, b), one inside another if need be',
    'average avg mean': 'Write (a + b) / 2',
    'sin cos tan': 'Formulas have no trigonometry',
  }).flatMap(([words, mend]) => words.split(' ').map((word) => [word, mend] as const)),
);

/** The mend for a symbol that formulas lack, at the start of `text`. */
export function symbolHint(text: string): string {
  return SYMBOLS.find(([habit]) => text.startsWith(habit))?.[1] ?? 'Remove it';
}

/** Our form of another language's function. A guess by spelling would take `rand` for `round`. */
export function foreignHint(word: string): string | undefined {
  return WORDS.get(word.toLowerCase());
}
