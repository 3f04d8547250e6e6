postMessage({ steps: [], trapClosed: null, rematch: null, progress: 1 });
