// Import this first. As the rules' schema is built, zod tries `new Function`, which the page forbids.
import { config } from 'zod/v4/core';

config({ jitless: true });
