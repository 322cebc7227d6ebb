export const HELP = `Golden Thread FreeCell

  freecell [serve] [--port N] [--host H] [--no-open]
      Serve the game, on 127.0.0.1 and port 6729 by default, and open it in a browser.
      With --host 0.0.0.0, a phone on the same network can play. --port 0 takes any free port.
`;
