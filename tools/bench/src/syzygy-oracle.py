"""Checks the lines that syzygy-oracle.ts prints against python-chess. Argument: the same folders."""
import os
import sys

import chess.syzygy

tables = chess.syzygy.Tablebase()
for folder in sys.argv[1].split(os.pathsep):
    tables.add_directory(folder)

agreed = count = 0
for count, line in enumerate(sys.stdin, 1):
    fen, ours = line.strip().split(";", 1)
    board = chess.Board(fen)
    theirs = f"{tables.probe_wdl(board)};{tables.probe_dtz(board)}"
    if ours == theirs:
        agreed += 1
    else:
        print(f"{fen};{ours}, but python-chess has {theirs}")
print(f"python-chess agrees on {agreed} of {count} positions")
sys.exit(agreed < count)
