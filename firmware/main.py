import gc

import board_profile

from tapbank.quick_import import QuickImport

# Without this limit, start-up scatters modules over the heap, and leaves no hole that is large enough to open a file.
gc.threshold(65536)  # type: ignore[attr-defined]

with QuickImport():
    from tapbank.supervisor import Supervisor

    Supervisor(board_profile).run()
