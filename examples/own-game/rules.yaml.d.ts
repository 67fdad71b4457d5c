// What the plugin in vite.config.js makes of the file.
declare const definition: import('@turnwright/game-core').RulesDefinition;
export default definition;
