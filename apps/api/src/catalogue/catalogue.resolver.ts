import { Args, Query, Resolver } from '@nestjs/graphql';
import { Catalogue } from './catalogue.js';
import { CharacterInput } from './character.inputs.js';
import { CharacterPreview } from './character.types.js';
import { Ruleset, type OfferedRules } from './ruleset.types.js';

@Resolver()
export class CatalogueResolver {
  constructor(private readonly catalogue: Catalogue) {}

  @Query(() => [Ruleset], { description: 'The rules that new games can use.' })
  rulesets(): OfferedRules[] {
    return this.catalogue.keys.map((key) => this.catalogue.describe(key)!);
  }

  @Query(() => Ruleset, { nullable: true, description: 'One of `rulesets`, or null.' })
  ruleset(
    @Args('key', { description: 'Such as `adventure`.' }) key: string,
  ): OfferedRules | undefined {
    return this.catalogue.describe(key);
  }

  @Query(() => CharacterPreview, { description: "A character's stats before it is created." })
  previewCharacter(
    @Args('ruleset', { description: 'The key of one of `rulesets`.' }) ruleset: string,
    @Args('character', { description: 'As for a party.' }) character: CharacterInput,
  ): CharacterPreview {
    return this.catalogue.preview(ruleset, character);
  }
}
