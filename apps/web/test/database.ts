import { clear, createStore } from 'idb-keyval';
import { writeRecords } from '../src/storage/database.js';

export async function emptyDatabase() {
  // This takes with it what an earlier test had refused.
  await writeRecords(new Map());
  await clear(createStore('turnwright', 'records'));
}

/** As a full disk would, until `mockRestore`. */
export const refuseWrites = () =>
  jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
