import { mount } from '@vue/test-utils';
import ErrorPage from '../../src/host/ErrorPage.vue';
import { HostError } from '../../src/requests/errors.js';

const refusal = () => new HostError('KEY_WANTED', 'This server wants its key.');

it('calls a key refused only once the server has refused that one', async () => {
  const page = mount(ErrorPage, { props: { error: refusal() } });
  const isRefused = () => page.text().includes('was not accepted');
  expect(isRefused()).toBe(false);
  for (const key of ['barley', 'oats']) {
    await page.get('input').setValue(key);
    await page.get('form').trigger('submit');
    expect(isRefused()).toBe(false);
    await page.setProps({ error: refusal() });
    expect(isRefused()).toBe(true);
  }
});
