import { createApp } from 'vue';
import './styles/index.css';
import { HOST } from './host/host.js';
import { serverHost } from './host/server/server-host.js';
import AppShell from './shell/AppShell.vue';
import { createAppRouter } from './shell/router.js';

createApp(AppShell).provide(HOST, serverHost).use(createAppRouter()).mount('#app');
