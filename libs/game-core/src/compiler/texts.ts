import type { StepDefinition } from '../format/campaigns.js';
import type { Scope } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import type { Blank, Text } from '../model/campaign.js';
import type { Context } from './context.js';

const BRACES = /\{\{([^{}]*)\}\}/g;

/** Text is the mistake in it. */
function compileBlank(source: string, context: Context, scope: Scope): Blank | string {
  const id = source.replace(/\.name$/, '');
  if (context.words.members.has(id) || scope.names.get(id)?.type === 'character')
    return { source: id, amount: null };
  const trial = context.silenced();
  const amount = trial.amount(source, scope);
  return trial.diagnostics[0]?.message ?? { source, amount };
}

/** Braces that hold no formula are a slip, and stay as they are in a game that was stored with them. */
export function compileText(
  { text: source = '', name, speaker }: StepDefinition,
  context: Context,
  scope: Scope,
): Text {
  const parts: (string | Blank)[] = [];
  let done = 0;
  for (const [count, { 0: whole, 1: inner, index }] of [...source.matchAll(BRACES)].entries()) {
    if (count === LIMITS.textValues) {
      context.reportSlip(
        'BRACES_IN_TEXT',
        `a text may have ${LIMITS.textValues} of {{ … }}. Split it in two`,
        index,
      );
      break;
    }
    const blank = compileBlank(inner!.trim(), context, scope);
    if (typeof blank === 'string')
      context.reportSlip(
        'BRACES_IN_TEXT',
        `{{ … }} holds a number or a member's id: ${blank}`,
        index,
      );
    parts.push(source.slice(done, index), typeof blank === 'string' ? whole : blank);
    done = index + whole.length;
  }
  const open = source.indexOf('{{', done);
  if (open >= 0 && parts.length < 2 * LIMITS.textValues)
    context.reportSlip('BRACES_IN_TEXT', 'this {{ is never closed. End it with }}', open);
  return {
    source,
    parts: [...parts, source.slice(done)],
    title: name ?? null,
    speaker: speaker ?? null,
  };
}
