import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  restoreRuleset,
  describeRuleset,
  previewCharacter,
  rulesets,
  type Ruleset,
} from '@turnwright/game-core';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { protocolOf } from '@turnwright/protocols';
import { LRUCache } from 'lru-cache';
import { withoutNulls } from '../graphql/input.js';
import { refuse, type Refused } from '../refusals.js';
import { hashOf } from '../secrets.js';
import { Settings, type OwnRules } from '../settings.js';
import { GameStore } from '../storage/game-store.js';
import type { CharacterInput } from './character.inputs.js';
import type { CharacterPreview } from './character.types.js';
import type { OfferedRules } from './ruleset.types.js';
import { lookOf, type MediaFile } from '@turnwright/session/internal/look';
import { indexMedia } from './media.js';
import { worded, type Reader, languageOf } from './wording.js';
import { type Language } from '@turnwright/protocols/internal/wording';

/** One exact text of a ruleset, ready to play. */
export interface Rules {
  readonly hash: string;
  /** As JSON. */
  readonly definition: string;
  readonly ruleset: Ruleset;
  readonly info: Omit<OfferedRules, 'key' | 'look'>;
}

/** In the order of a menu, which starts with the campaigns. */
function builtIns(): [string, Ruleset][] {
  return Object.entries(rulesets).sort(([, a], [, b]) => b.campaigns.size - a.campaigns.size);
}

function rulesOf(definition: string, ruleset: Ruleset): Rules {
  const isBuiltIn = builtIns().some(([, one]) => JSON.stringify(one.definition) === definition);
  const info = { ...describeRuleset(ruleset), protocol: protocolOf(ruleset), isBuiltIn };
  return { hash: hashOf(definition), definition, ruleset, info };
}

/** The rules on offer for new games, and those that stored games began with. */
@Injectable()
export class Catalogue implements OnModuleInit {
  #offered = new Map<string, Rules>();
  #media = indexMedia(new Map());
  /** Each text of rules has languages of its own. */
  readonly #worded = new WeakMap<Language, Rules['info']>();
  readonly #stored = new LRUCache<string, Rules>({ max: 50 });

  constructor(
    private readonly settings: Settings,
    private readonly store: GameStore,
  ) {}

  onModuleInit(): Promise<void> {
    return this.offer(this.settings.rulesets);
  }

  /** Offers these beside the built-ins, in place of what was on offer. If it throws, that stays. */
  async offer(own: ReadonlyMap<string, OwnRules>): Promise<void> {
    const offered = new Map<string, Rules>();
    for (const [key, ruleset] of new Map([...builtIns(), ...own])) {
      const rules = rulesOf(JSON.stringify(ruleset.definition), ruleset);
      await this.store.saveRules(rules.hash, rules.definition);
      offered.set(key, rules);
      this.#stored.set(rules.hash, rules);
    }
    this.#offered = offered;
    this.#media = indexMedia(own);
  }

  get keys(): string[] {
    return [...this.#offered.keys()];
  }

  offered(key: string): Rules | Refused {
    return (
      this.#offered.get(key) ?? refuse('UNKNOWN_RULESET', unknownWord('ruleset', key, this.keys))
    );
  }

  /** Rules that are no longer on offer get those of their files that their successor still names. */
  describe(key: string, rules: Rules, reader: Reader): OfferedRules {
    const look = lookOf(rules.ruleset, this.#media.addresses.get(key));
    if (reader.languages.length === 0) return { ...rules.info, key, look };
    // One query may ask for it hundreds of times.
    const language = languageOf(rules, reader);
    if (!this.#worded.has(language)) this.#worded.set(language, worded(rules.info, rules, reader));
    return { ...this.#worded.get(language)!, key, look };
  }

  /** A picture or a sound that the rules on offer name. */
  file(digest: string): MediaFile | undefined {
    return this.#media.files.get(digest);
  }

  preview(key: string, character: CharacterInput, reader: Reader): CharacterPreview {
    const rules = this.offered(key);
    if ('refusal' in rules) return rules;
    return worded(previewCharacter(rules.ruleset, withoutNulls(character)), rules, reader);
  }

  async stored(hash: string): Promise<Rules> {
    const known = this.#stored.get(hash);
    if (known) return known;
    const definition = await this.store.findRules(hash);
    const compiled = restoreRuleset(JSON.parse(definition));
    if (!compiled.ok)
      throw new Error(`stored rules do not compile: ${compiled.problems[0]?.message}`);
    const rules = rulesOf(definition, compiled.ruleset);
    this.#stored.set(hash, rules);
    return rules;
  }
}
