export { runJob as default } from '@turnwright/simulation';
