import { startServer } from '../src/index.js';
import { serve } from './support/servers.js';

jest.mock('env-paths', () => {
  throw new Error('uv_os_homedir returned ENOENT');
});

it('serves for a user with no home folder, once it is given a database', async () => {
  await expect(startServer({ port: 0 })).rejects.toMatchObject({
    name: 'StartError',
    message: expect.stringContaining('Give --database'),
  });
  expect(await (await serve()).health()).toBe(200);
});
