### What only the command says. It stays in English, since scripts read it, and the game never loads it.

help =
    Golden Thread FreeCell

      freecell [serve] [--port N] [--host H] [--no-open] [--data FOLDER | --store s3://BUCKET | --no-relay]
          Serve the game, on 127.0.0.1 and port 6729 by default, and open it in a browser.
          With --host 0.0.0.0, a phone on the same network can play. --port 0 takes any free port.
          The relay, which serves linked devices and circles, has its files in your data folder by default.
          --allow-host NAME     a public name under which the relay answers
          --trust-proxy ADDRESS a proxy, or a range of them, whose X-Forwarded-For is believed
          --max-file-mb N, --max-box-mb N, --max-box-files N, --max-store-mb N
                                limits on a file, a player's box and the whole store (2, 250, 2000, 10000)
          --max-requests N, --max-new-boxes N
                                limits on each address, in a minute and in a day (3000, 100)

      freecell deal N [RULES] [--bare]
          Print deal N, from 1 to 8,589,934,591.
          --bare    leave out the Game and Cells lines, which Freecell Solver refuses

      freecell solve (N | A-B | FILE | -) [RULES] [--short | --shorter] [--jobs N] [--json]
          Solve a deal, a range of deals, or a board from a file or standard input.
          --short   look for a short win, which takes longer
          --shorter look far harder than --short
          --jobs N  use N cores for a range (default: all)
          --json    print one JSON object for each deal

      freecell verify (N | FILE) (MOVES_FILE | -) [RULES]
          Check a solution: ours, Freecell Solver's output, or one written for Microsoft's game.

    freecell --version

    RULES are --game NAME and --cells N. The games are freecell (the default) and bakers, each
    with 0 to 8 cells, and eight-off, seahaven and forecell.

    

    The exit status is 0 for yes, 1 for no or unknown, and 2 for bad input or output that cannot be written.

## Arguments

see-help = Run “freecell --help” for the commands.
usage-unparsed = { $reason }. { see-help }
usage-no-such-command = { QUOTE($text) } is not a command. { see-help }
usage-stray-flag = { $command } does not take --{ $flag }. { see-help }
usage-extra = { QUOTE($text) } is one argument too many. { see-help }
usage-lacking = { $command } needs { $operand ->
    [deal] a deal number
    [deals] a deal number, a range, a file or -
    [table] a deal number or a board file
   *[moves] a file of moves, or -
  }. { see-help }
usage-out-of-range = --{ $flag } takes a whole number from { $low } to { $high }, not { QUOTE($text) }.
usage-backwards = The range { QUOTE($text) } runs backwards.
usage-either = --{ $one } and --{ $other } cannot be given together.
usage-not-a-host = --allow-host takes a name such as cards.example.org, not { QUOTE($text) }.
usage-not-a-proxy = --trust-proxy takes an address, a range such as 10.0.0.0/8, or loopback ({ $reason }).
usage-one-input = The board and the moves cannot both come from standard input.

## Files

the-board = The board
file-unreadable = Cannot read { $name }: { $code ->
    [ENOENT] there is no such file
    [EISDIR] it is a folder
    [EACCES] permission is denied
   *[other] { $reason }
  }.
output-failed = Cannot write the output: { $code ->
    [ENOSPC] the disk is full
   *[other] { $reason }
  }.
file-faulty = { $name }: { $fault }

## serve

serving = FreeCell is at { $url }
serving-already =
    FreeCell is already running at { $url }
    To run it with other flags, stop that one first.
serve-network = Other devices on this network can open { $url }
serve-here-only = Only this computer can reach it. For other devices, start it with --host 0.0.0.0.
serve-no-network = This computer has no network address, so no other device can reach it.
serve-relay = Linked devices keep their sealed files in { $place }
serve-stop = Press Ctrl+C to stop.
store-not-s3 = --store takes s3://BUCKET or s3://BUCKET/FOLDER, not { QUOTE($text) }. For a folder on this machine, use --data.
store-no-keys = --store needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY in the environment.
store-failed = The relay cannot use { $place } ({ $reason }).
serve-not-found = Not found
serve-no-browser = No browser could be started. Open that address in one.
serve-refused = { $code ->
    [EADDRINUSE] Port { $port } is already in use. Stop the program that has it, or choose another with --port { $another }.
    [EACCES] You may not open port { $port }: choose another with --port { $another }.
   *[other] Cannot listen on { QUOTE($host) } ({ $reason }). Give --host an address of this machine.
  }

## solve

the-deal = Deal { $deal }
solved-winnable = { $name } is winnable in { count-moves }: { $line }
solved-unknown = { $name } is unknown: the search ran out of room.
solved-lost = { $name } is lost: no win lies among its { $positions ->
    [one] { $positions } position
   *[other] { $positions } positions
  }.

## verify

verify-wins = The solution wins in { count-moves }.
verify-unfinished = The moves are legal, but leave { count-cards } on the table.
verify-reading = Read { $reading ->
    [literal] as written, with every move listed
    [microsoft] as in Microsoft’s game, where safe cards go home by themselves
   [uncounted] as Freecell Solver’s -sn writes it, with the counts into empty columns worked out
   *[longest-run] with safe cards going home by themselves, and the longest run going into an empty column
  }.
