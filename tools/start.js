// `npm start`: builds, then runs the package's program with the same arguments.

await import('./build.js');
await import('./package/strange-lift-page.js');

export {};
