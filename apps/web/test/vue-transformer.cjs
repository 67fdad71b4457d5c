// Compiles a single-file component for Jest: Vue turns it into TypeScript, and SWC into CommonJS.
const { createTransformer } = module.require('@swc/jest');
const { compileScript, parse } = module.require('vue/compiler-sfc');

const swc = createTransformer({ jsc: { target: 'es2022', parser: { syntax: 'typescript' } } });

module.exports = {
  process(source, filename, options) {
    const scripted = source.includes('<script') ? source : `<script setup>;</script>${source}`;
    const { descriptor, errors } = parse(scripted, { filename });
    if (errors.length > 0) throw errors[0];
    const { content } = compileScript(descriptor, { id: filename, inlineTemplate: true });
    return swc.process(content, `${filename}.ts`, options);
  },
};
