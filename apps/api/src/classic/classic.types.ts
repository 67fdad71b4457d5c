import { ArgsType, Float, InputType, Int, ObjectType } from '@nestjs/graphql';
import type { CharacterView } from '@turnwright/game-core';
import { Character } from '../catalogue/character.types.js';
import { Protocol, type ProtocolName } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';

@ObjectType('Player', { description: 'Someone under the Player rules.' })
@InputType('PlayerInput', { description: 'Someone under the Player rules. Numbers are whole.' })
export class Player {
  @Maybe(() => String, 'Null for one who hides it.') name!: string | null;
  @Always(() => Int, 'From level 10, a revival restores mana too.') level!: number;
  @Always(() => Float, 'At 0 the player is dead.') health!: number;
  @Maybe(() => Float, 'Null is no pool at all, and 0 an empty one.') mana!: number | null;
}

@ObjectType('SpellResult', { description: 'What casting a spell did.' })
export class SpellResult {
  @Always(() => Player, 'The caster afterwards.') player!: Player;
  @Always(() => Float, 'Twice the cost, or 0 if the spell failed.') damage!: number;
}

@ArgsType()
export class InfiltrationArgs {
  @Always(() => Boolean, 'Whether the knight is awake.') knightAwake!: boolean;
  @Always(() => Boolean, 'Whether the archer is awake.') archerAwake!: boolean;
  @Always(() => Boolean, 'Whether the prisoner is awake.') prisonerAwake!: boolean;
  @Always(() => Boolean, 'Whether Annalyn has her dog.') dogPresent!: boolean;
}

@ObjectType('InfiltrationOptions', { description: 'What Annalyn can do at the camp.' })
export class InfiltrationOptions {
  @Always(() => Boolean, 'The knight sleeps.') canFastAttack!: boolean;
  @Always(() => Boolean, 'Someone is awake.') canSpy!: boolean;
  @Always(() => Boolean, 'The prisoner is awake and the archer sleeps.')
  canSignalPrisoner!: boolean;
  @Always(() => Boolean, 'With the dog, the archer sleeps; without, only the prisoner is awake.')
  canFreePrisoner!: boolean;
}

@ObjectType('ScriptError', { description: 'A command of a script that was skipped.' })
export class ScriptError {
  @Always(() => Int, 'From 1.') line!: number;
  @Always(() => Int, 'From 1.') column!: number;
  @Always(() => String, 'What is wrong, in English.') message!: string;
}

@ObjectType('ScriptResult', { description: 'What a script did.' })
export class ScriptResult {
  @Always(() => String, 'The exact text that the protocol prints.') output!: string;
  @Always(() => [ScriptError], 'The first 100 errors.') errors!: readonly ScriptError[];
  @Always(() => Int, 'How many errors there were in all.') errorCount!: number;
  @Maybe(() => Protocol, 'Null if none was given and none could be detected.')
  protocol!: ProtocolName | null;
  @Always(() => [Character], 'As the script left them.') characters!: readonly CharacterView[];
}
