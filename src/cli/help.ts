export const HELP = `Golden Thread FreeCell

  freecell [serve] [--port N] [--host H] [--no-open]
      Serve the game, on 127.0.0.1 and port 6729 by default, and open it in a browser.
      With --host 0.0.0.0, a phone on the same network can play. --port 0 takes any free port.

  freecell deal N [--cells 3]
      Print deal N, from 1 to 8,589,934,591.

  freecell solve (N | A-B | FILE | -) [--cells 3] [--short] [--jobs N] [--json]
      Solve a deal, a range of deals, or a board from a file or standard input.
      --short   look for a short win, which takes longer
      --jobs N  use N cores for a range (default: all)
      --json    print one JSON object for each deal

  freecell verify (N | FILE) (MOVES_FILE | -) [--cells 3]
      Check a solution: ours, Freecell Solver's -snx output, or one written for Microsoft's game.

The exit status is 0 for yes, 1 for no or unknown, and 2 for bad input.
`;
