import { createApp } from 'vue';
import './styles/index.css';
import AppShell from './shell/AppShell.vue';
import { createAppRouter } from './shell/router.js';

createApp(AppShell).use(createAppRouter()).mount('#app');
