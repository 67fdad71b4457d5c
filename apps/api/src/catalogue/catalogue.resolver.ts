import { createRequire } from 'node:module';
import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import { Catalogue } from './catalogue.js';
import { CharacterInput } from './character.inputs.js';
import { CharacterPreview } from './character.types.js';
import { Ruleset, type OfferedRules } from './ruleset.types.js';
import { Caller } from '../graphql/caller.js';
import { Icon } from './look.types.js';
import { findIcon, type Icon as Drawing, type IconSet } from '@turnwright/session/internal/look';

const COST_OF_AN_ICON = 100;
const COST_OF_A_GUESS = 2_000;

@Resolver()
export class CatalogueResolver {
  constructor(private readonly catalogue: Catalogue) {}

  @Query(() => [Ruleset], { description: 'The rules that new games can use.' })
  rulesets(@Context() caller: Caller): OfferedRules[] {
    return this.catalogue.keys.map((key) => this.ruleset(caller, key)!);
  }

  @Query(() => Ruleset, { nullable: true, description: 'One of `rulesets`, or null.' })
  ruleset(
    @Context() caller: Caller,
    @Args('key', { description: 'Such as `adventure`.' }) key: string,
  ): OfferedRules | undefined {
    const rules = this.catalogue.offered(key);
    return 'refusal' in rules ? undefined : this.catalogue.describe(key, rules, caller);
  }

  @Query(() => CharacterPreview, { description: "A character's stats before it is created." })
  previewCharacter(
    @Context() caller: Caller,
    @Args('ruleset', { description: 'The key of one of `rulesets`.' }) ruleset: string,
    @Args('character', { description: 'As for a party.' }) character: CharacterInput,
  ): CharacterPreview {
    return this.catalogue.preview(ruleset, character, caller);
  }

  @Query(() => [Icon], { description: 'The drawings of some icons.' })
  icons(
    @Context() caller: Caller,
    @Args('names', { type: () => [String], description: 'As in an `icon`.' }) names: string[],
  ): Drawing[] {
    const set: IconSet = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
    return names.map((name) => {
      const icon = findIcon(name, set);
      caller.spend(icon.outline ? COST_OF_AN_ICON : COST_OF_A_GUESS);
      return icon;
    });
  }
}
