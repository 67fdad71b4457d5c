import { Args, Context, Int, Query, Resolver } from '@nestjs/graphql';
import {
  canFastAttack,
  canFreePrisoner,
  canSignalPrisoner,
  canSpy,
  castSpell,
  introduce,
  revive,
} from '@turnwright/game-core';
import { runScript } from '@turnwright/protocols';
import { Caller } from '../graphql/caller.js';
import { Protocol, type ProtocolName } from '../graphql/common.types.js';
import { withInputErrors } from '../errors.js';
import {
  InfiltrationArgs,
  InfiltrationOptions,
  Player,
  ScriptResult,
  SpellResult,
} from './classic.types.js';

@Resolver()
export class ClassicResolver {
  @Query(() => ScriptResult, { description: 'Runs a script on a new game, and stores nothing.' })
  runScript(
    @Context() caller: Caller,
    @Args('script', { description: 'Commands in either protocol.' }) script: string,
    @Args('protocol', { type: () => Protocol, nullable: true, description: 'Else it is detected.' })
    protocol?: ProtocolName | null,
  ): ScriptResult {
    caller.spendOnScript(script);
    return runScript(script, { protocol: protocol ?? undefined });
  }

  @Query(() => String, { description: "The player's name, or `Mighty Magician`." })
  introduce(@Args('player', { description: 'Who speaks.' }) player: Player): string {
    return withInputErrors(() => introduce(player));
  }

  @Query(() => Player, { nullable: true, description: 'The player revived. Null if still alive.' })
  revive(@Args('player', { description: 'Who to bring back.' }) player: Player): Player | null {
    return withInputErrors(() => revive(player));
  }

  @Query(() => SpellResult, {
    description: 'Casts a spell. With no pool it costs health, and fails.',
  })
  castSpell(
    @Args('player', { description: 'The caster.' }) player: Player,
    @Args('cost', { type: () => Int, description: 'In mana.' }) cost: number,
  ): SpellResult {
    return withInputErrors(() => castSpell(player, cost));
  }

  @Query(() => InfiltrationOptions, { description: 'What Annalyn can do at the camp.' })
  infiltration(@Args() args: InfiltrationArgs): InfiltrationOptions {
    const { knightAwake, archerAwake, prisonerAwake, dogPresent } = args;
    return {
      canFastAttack: canFastAttack(knightAwake),
      canSpy: canSpy(knightAwake, archerAwake, prisonerAwake),
      canSignalPrisoner: canSignalPrisoner(archerAwake, prisonerAwake),
      canFreePrisoner: canFreePrisoner(knightAwake, archerAwake, prisonerAwake, dogPresent),
    };
  }
}
