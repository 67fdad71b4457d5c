/** What keeps any rules file, and any one command, quick to answer. */
export const LIMITS = {
  /** Room for what `rules` prints from a file and its sheets. */
  fileBytes: 8_000_000,
  extendsChain: 10,
  sheets: 100,
  /** Of all sheets together. */
  sheetBytes: 4_000_000,
  sheetRows: 10_000,
  sheetColumns: 1_000,
  /** How far down a sheet its header may stand. */
  sheetTitleRows: 100,
  nesting: 100,
  keyLength: 200,
  listItems: 10_000,
  stats: 1_000,
  /** Names that loading copies: the stats of each class, say. */
  loadBudget: 1_000_000,
  /** The gear, style and conditions of one character. */
  held: 100,
  problems: 200,
  formulaLength: 2_000,
  formulaDepth: 50,
  dice: 1_000,
  strikes: 100,
  /** Actions that do not end the turn, in one turn. */
  turnActions: 100,
  /** On a timeline, the turns in one round, for each character. */
  roundTurns: 500,
  /** Of one encounter. */
  events: 1_000,
  pools: 100,
  variables: 1_000,
  members: 200,
  rounds: 10_000,
  /** The parts of steps, and the repeats, between two stops, and in all of a bot's campaign. */
  campaignSteps: 10_000,
  /** A step's text counts as one more part for each so many characters. */
  textPerStep: 5_000,
  /** Of one choice, and the wares of one shop. */
  options: 200,
  /** The spare pieces of gear in a bag, and the kinds of item. */
  bag: 1_000,
  /** That a class offers or a character has, and the ranks of one. */
  talents: 200,
  /** The `{{ … }}` in one text. */
  textValues: 100,
  triggerDepth: 1_000,
  /** Effects, dice, damage steps and skipped turns in one command. Outsize ones count more. */
  commandBudget: 250_000,
  /** The largest number that a script, an argument or a command may give. */
  number: 1_000_000_000,
} as const;

export const MEDIA_LIMITS = {
  pictureBytes: 5_000_000,
  soundBytes: 15_000_000,
  /** As text in an exported page they take a third more. */
  allBytes: 60_000_000,
  files: 2_000,
} as const;
