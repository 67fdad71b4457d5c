import { createApp } from 'vue';
import { createWebHistory } from 'vue-router';
import './styles/index.css';
import { addressOf } from './api/address.js';
import { HOST } from './host/host.js';
import { serverHost } from './host/server/server-host.js';
import { routes } from './routes.js';
import AppShell from './shell/AppShell.vue';
import { createAppRouter } from './shell/router.js';
import { fetchIcons } from './api/icons.js';
import { fetchIconsWith } from './ui/outlines.js';

fetchIconsWith(fetchIcons);

const name = 'Turnwright';
const router = createAppRouter(createWebHistory(addressOf('.').pathname), routes, name);
createApp(AppShell, { name }).provide(HOST, serverHost).use(router).mount('#app');
