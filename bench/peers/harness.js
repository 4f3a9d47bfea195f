// What the benchmark expects of a peer's process.

/** Print the address, collect garbage when asked to, and end with the benchmark. */
export function announce(httpServer) {
  console.log(`http://127.0.0.1:${httpServer.address().port}`);
  process.stdin.on("end", () => process.exit());
  process.stdin.on("data", () => {
    globalThis.gc();
    globalThis.gc();
    // Freed pages go back to the system on another thread.
    setTimeout(() => console.log("done"), 300);
  });
}
