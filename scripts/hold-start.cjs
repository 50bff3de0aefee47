// Playwright can miss a page that is loading as it attaches, and then waits for ever. So the app's start waits for it.
const { app } = require('electron');

process.argv.splice(process.argv.indexOf(__filename) - 1, 2);
const attached = new Promise((resolve) => Reflect.set(globalThis, 'driverIsAttached', resolve));
const ready = app.whenReady();
app.whenReady = () => attached.then(() => ready);
