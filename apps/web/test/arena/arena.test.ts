import { rulesets, startGame, view } from '@turnwright/game-core';
import { applyScript } from '@turnwright/protocols';
import { mount } from '@vue/test-utils';
import { DIALECTS } from '../../src/arena/dialects.js';
import ProtocolLog from '../../src/arena/ProtocolLog.vue';
import RecruitForm from '../../src/arena/RecruitForm.vue';

const starts = (fields = []) => fields.map(({ start }) => start);

describe.each(DIALECTS)('the $name rules', (dialect) => {
  const ruleset = rulesets[dialect.ruleset];
  const opened = applyScript(ruleset, startGame(ruleset).state, dialect.opening);

  it('have a form for every class', () => {
    expect(Object.keys(dialect.classes)).toEqual(Object.keys(ruleset.definition.classes));
    for (const [kind, fields] of Object.entries(dialect.classes)) {
      const { events } = applyScript(
        ruleset,
        opened.state,
        dialect.create(kind, ['Una', ...starts(fields)]),
      );
      expect(events).toMatchObject([{ type: 'joined', class: kind, name: 'Una' }]);
    }
  });

  it('turn every button into a command that does something', () => {
    const actions = view(ruleset, opened.state).actions.filter(({ actor }) => actor === 'Mira');
    const choices = dialect.choices('Mira', actions);
    expect(choices.length).toBeGreaterThan(actions.length);
    for (const { command, aimed, fields } of choices) {
      const { errors, events, output } = applyScript(
        ruleset,
        opened.state,
        command(aimed ? ['Rolf'] : starts(fields)),
      );
      expect(errors).toEqual([]);
      expect(output + JSON.stringify(events)).toContain('Mira');
    }
  });

  it("suggest a free name, and refuse one with the protocol's separator", async () => {
    const form = mount(RecruitForm, { props: { dialect, taken: ['Vex'] } });
    const name = form.get('input');
    expect(name.element.value).toBe('Wren');
    await name.setValue(`A${dialect.separators}B`);
    expect(name.element.validationMessage).toContain('cannot hold');
    await name.setValue(' Ada ');
    expect(form.element.checkValidity()).toBe(true);
    await form.trigger('submit');
    expect(form.emitted('send')[0][0]).toMatch(/warrior[|:]Ada(:100:5:15)?$/i);
  });
});

it('keeps names in the log as text', () => {
  const log = [{ version: 1, script: 'level <b>A', lines: ['<b>A reached level 2!'], summary: [] }];
  const shown = mount(ProtocolLog, { props: { log } });
  expect(shown.get('samp').text()).toBe('<b>A reached level 2!');
  expect(shown.find('b').exists()).toBe(false);
});
