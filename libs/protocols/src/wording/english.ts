/**
 * What a player reads, in the syntax of https://projectfluent.org. `{$name}` is a value, `{some-id}` is
 * another message with the same values, and `{" "}` is a space that is not trimmed. `say` takes its
 * types from these, so a brace has no space after it.
 *
 * A designer's name may be a noun, a plural or an adjective. "The condition Thorns" and "Potions ×1"
 * read right with any.
 */
// prettier-ignore
export const ENGLISH = {
  'count-turns': `{$turns} {$turns ->
    [one] turn
   *[other] turns
  }`,
  'count-rounds': `{$round} {$round ->
    [one] round
   *[other] rounds
  }`,
  'count-stacks': `{$stacks} {$stacks ->
    [one] stack
   *[other] stacks
  }`,

  // Narration
  'health-left': '{$health}/{$maxHealth} health',
  'health-and-mana': '{health-left} and {$mana}/{$maxMana} mana',
  'the-condition': 'the condition {$conditionName}',
  'the-game': 'the game',
  'the-party': 'the party',
  'team-of': "{$name}'s team",
  'with-class': '{$name} the {$className}',
  'from-source': '{" "}from {$source}',
  'from-other': '{" "}from {$characterName} ({$name})',
  'member-joins': '{$who} (level {$level}) joins {$side}.',
  'member-summoned': '{$summoner} summons {$name} (level {$level}).',
  'member-learns': '{$name} learns {$actionName}.',
  'level-up': '{$name} reaches level {$level}, with {$vitals}!',
  'level-reached': '{$name} reaches level {$level}',
  'member-grows': '{$name} grows.',
  'member-grows-by': '{$name} grows: {$stats}.',
  'stat-grows': '{$name} {$before} to {$after}',
  'experience-gained': '{$name} gains {$amount} experience.',
  'gear-equipped': '{$name} equips {$gearName}.',
  'gear-unequipped': '{$name} puts away {$gearName}.',
  'gear-found': 'The bag gains: {$gearName}.',
  'so-many': `{$count ->
    [1] {$name}
   *[other] {$name} ×{$count}
  }`,
  'the-bag': 'The bag',
  'bag-of': 'The bag of {$team}',
  'ware-gained': '{$bag} gains: {$wares}.',
  'ware-lost': '{$bag} loses: {$wares}.',
  'ware-used': '{$wareName}: {$count} left.',
  'ware-bought': 'The party buys: {$wares}.',
  'ware-sold': 'The party sells: {$wares}.',
  'ware-dropped': 'The fallen leave behind: {$wares}.',
  'talent-gained': `{$rank ->
    [1] {$name} gains the talent {$talentName}.
   *[other] {$name} reaches rank {$rank} of {$talentName}.
  }`,
  'class-changed': '{$name} becomes: {$className}.',
  'member-leaves': '{$name} leaves the party.',
  'shop-left': 'The party leaves the shop.',
  'ware-stock': '{$stock} in stock',
  'ware-carried': '{$carried} carried',
  'ware-for': 'For {$names}.',
  'ware-for-nobody': 'Nobody in the party can wear it.',
  'talent-points': `{$points} {$points ->
    [one] point
   *[other] points
  }`,
  'talent-rank': 'rank {$rank} of {$ranks}',
  'story-spoken': '{$speaker}: {$text}',
  'story-titled': '{$title}. {$words}',
  'round-number': 'Round {$round}',
  'round-started': '{round-number} begins.',
  'turn-started': "It is {$name}'s turn.",
  'turn-waited': '{$name} waits.',
  'turn-skipped': '{$name} loses the turn to {the-condition}.',
  'choice-made': '{$name} has chosen.',
  'choices-made': 'All have chosen.',
  'choice-lost': '{$name} cannot use {$actionName}: {$why}.',
  'why-gone': 'it is gone',
  'why-not-ready': 'it is not ready',
  'why-used-up': 'it has no uses left',
  'why-no-mana': 'not enough mana',
  'why-too-dear': 'not enough {$detail}',
  'why-fault': 'the rules fail at {$detail}',
  'why-no-target': 'no target is left',
  'why-trapped': 'there is no way out',
  'why-unsuited': 'it no longer suits any target',
  'action-used': '{$name} uses {$actionName}.',
  'action-aimed': '{$name} uses {$actionName} on {$targetName}.',
  'action-attack': '{$name} attacks {$targetName}.',
  'action-covered': '{$name} steps in front of {$targetName}!',
  'action-parried': '{$name} parries!',
  'action-reflected': '{$name} sends it back!',
  'turn-interrupted': '{$name} is interrupted.',
  'action-missed': '{$attacker} misses {$name}.',
  'damage-none': '{$name} takes no damage{$from}.',
  'damage-taken': '{$name} takes {$amount} damage{$from} ({health-left}).',
  'damage-critical': 'A critical hit! {damage-taken}',
  'damage-base': 'Base: {$base}',
  'damage-raised': '{$step}: +{$change}, to {$after}',
  'damage-lowered': '{$step}: -{$change}, to {$after}',
  'damage-total': 'Total: {$amount}',
  'health-recovered': '{$name} recovers {$amount} health{$from} ({health-left}).',
  'health-full': '{$name} is already unhurt.',
  'health-unmoved': '{$name} recovers nothing.',
  'health-paid': '{$name} has no mana, and pays {$amount} health instead ({health-left}).',
  'mana-paid': '{$name} spends {$amount} mana ({$mana}/{$maxMana} left).',
  'mana-gained': '{$name} regains {$amount} mana{$from} ({$mana}/{$maxMana} mana).',
  'mana-lost': '{$name} loses {$amount} mana{$from} ({$mana}/{$maxMana} mana).',
  'pool-paid': '{$name} spends {$poolName} ×{$amount}{$from} ({$value}/{$max} left).',
  'pool-gained': '{$name} gains {$poolName} ×{$amount}{$from} ({$value}/{$max}).',
  'pool-lost': '{$name} loses {$poolName} ×{$amount}{$from} ({$value}/{$max}).',
  'pool-resized': '{$name} now has {$poolName} at {$value}/{$max}.',
  'member-arrives': '{$name} enters the fight!',
  'member-benched': '{$name} waits in reserve.',
  'member-replacing': 'Who will take the place of {$name}?',
  'member-swapped': '{$name} steps back, and {$targetName} comes on.',
  'member-replaced': '{$targetName} comes on in place of {$name}.',
  'member-fled': '{$name} flees!',
  'member-dismissed': '{$name} is gone.',
  'turn-later': "{$name}'s next turn comes {$amount} later.",
  'turn-sooner': "{$name}'s next turn comes {$amount} sooner.",
  'words-spoken': '{$speaker}: “{$words}”',
  'party-arranged': 'The party now stands in this order: {$names}.',
  'member-defeated': '{$name} is defeated!',
  'member-revived': '{$name} rises again ({health-left})!',
  'condition-gained': `{$name} gains {the-condition}{$stacks ->
    [1] {""}
   *[other] {" "}({count-stacks})
  }{$lasting}.`,
  'condition-lasting': '{" "}for {count-turns}',
  'condition-resisted': '{$name} resists {the-condition}.',
  'condition-reduced': '{$name} is down to {count-stacks} of {the-condition}.',
  'condition-ended': '{$name} loses {the-condition}.',
  'style-changed': '{$name} switches to the {$styleName} style.',
  'stat-changed': '{$name} now has {$statName} at {$value}.',
  'stat-hidden': 'Something changes in {$name}.',
  'vitals-changed': '{$name} now has {$vitals}.',
  'fight-started': '{$encounterName}.',
  'fight-retried': '{$encounterName}, once more.',
  'fight-conceded': 'The team {$team} concedes.',
  'fight-drawn': 'The fight ends in a draw after {count-rounds}.',
  'fight-won': 'Victory for {$team} in round {$round}!',
  'option-chosen': 'You choose: {$optionName}.',
  'campaign-won': `The campaign is won, with {$retries ->
    [0] no retries
    [one] {$retries} retry
   *[other] {$retries} retries
  }!`,
  'campaign-lost': 'The campaign is lost.',
  'campaign-turned-back': 'The party is back at its last stop, and all since then is undone.',
  'stealth-seen': '{$name} is seen. The camp wakes!',
  'stealth-struck': '{$name} breaks cover. The camp wakes!',
  'stealth-failed': 'Dawn breaks, and finds {$name} in the camp. The rescue has failed.',
  'dawn-in': 'Dawn in {count-rounds}',
  'dawn-come': 'Dawn has come',

  // An event in a word or two
  'brief-no-harm': 'No harm',
  'brief-parry': 'Parry',
  'brief-reflect': 'Reflect',
  'brief-miss': 'Miss',
  'brief-resisted': 'Resisted',
  'brief-cover': 'Cover!',
  'brief-later': 'Delayed',
  'brief-sooner': 'Hurried',
  'brief-choice-lost': 'No {$actionName}',
  'brief-joins': '{$name} joins the party',
  'amount-health': '{$amount} health',
  'amount-mana': '{$amount} mana',
  'amount-experience': '{$amount} experience',

  // Actions
  'price-one': '{$name} ×1',
  'price-several': '{$amount} {$name}',
  'uses-left': '{$usesLeft} left',
  'keeps-turn': 'keeps the turn',
  'acts-early': 'acts early ({$priority})',
  'acts-late': 'acts late ({$priority})',
  'acts-by-chance': 'priority by chance',
  'time-quick': 'quick (time ×{$time})',
  'time-slow': 'slow (time ×{$time})',
  'time-by-chance': 'time by chance',
  'ready-in': 'ready in {count-turns}',
  'cools-down': '{$turns}-turn cooldown',
  'choice-aimed': '{$actionName} on {$targetName}',
  'turn-of': "{$name}'s turn",
  'choice-of': '{$name} chooses',

  // Odds. `$odds` is empty for what is sure.
  'odds-unsure': '{" "}({$chance})',
  'odds-blow': '{$hit} to hit for {$damage} damage ({$mean} on average)',
  'odds-lethal-blow': '{odds-blow}, {$defeat} to defeat',
  'odds-heals': 'Heals {$range}{$odds}',
  'odds-heals-nothing': 'Heals nothing{$odds}',
  'odds-changes': 'Changes {$name}{$odds}',
  'odds-mana': 'Mana',
  'odds-ends': 'Ends {$name}{$odds}',
  'odds-later': 'Delays {$range}{$odds}',
  'odds-sooner': 'Hurries {$range}{$odds}',
  'odds-flees': 'Is out of the fight{$odds}',
  'odds-enters': 'Comes on{$odds}',
  'odds-covers': '{$name} steps in{$odds}',
  'odds-covers-and-takes': '{odds-covers}, and takes {$range}',

  // Characters
  'with-level': '{$name} (level {$level})',
  'level-and-class': 'Level {$level} {$className}',
  'in-reserve': 'In reserve',
  'has-fled': 'Fled',
  'turns-left': '{count-turns} left',
  'given-by': 'from {$name}',
  'immune-to': 'Immune: {$name}',
  'takes-times': '{$name} damage ×{$takes}',
  'takes-varies': '{$name} damage varies',
  'actions-gained': 'new: {$names}',
  'actions-lost': 'loses {$names}',
  'changes-none': 'no stat changes',
  'gear-replaces': 'in place of {$name}',
  'gear-worn': 'has one already',

  // Endings
  'verdict-victory': 'Victory',
  'verdict-defeat': 'Defeat',
  'verdict-escape': 'Escaped',
  'verdict-draw': 'A draw',
  'verdict-winner': 'Victory for {$team}',
  'you-win': 'You win!',
  'you-lose': 'You lose.',
  'you-escape': 'You get away.',
  'you-draw': 'A draw.',
  'ended-after': 'After {count-rounds}.',
  'ended-bloodless': 'After {count-rounds}, without a wound on either side.',
  'ended-fled': 'The team {$team} fled.',
  'ended-conceded': 'The team {$team} conceded.',
  'ended-timed-out': 'The team {$team} ran out of time too often.',
  'summary-dealt': 'Dealt',
  'summary-taken': 'Taken',
  'summary-healed': 'Healed',
  'summary-felled': 'Felled',
  'loss-fight': 'The party has fallen',
  'loss-draw': 'The fight was a draw, and only a win leads on',
  'loss-road': 'The party fell on the road',
  'loss-story': 'The story ends here',
  'retry-fight': 'You may go back to before that fight, prepare anew, and try it with new dice.',
  'retry-road': 'You may go back to its last stop, and play on from there with new dice.',
  'fights-won': `{$fights} {$fights ->
    [one] fight
   *[other] fights
  } won`,
  'progress-continue': 'Continue at level {$level}, with {fights-won}',
  'progress-retry': 'Try again at level {$level}, with {fights-won}',
} as const;
