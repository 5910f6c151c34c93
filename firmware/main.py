import board_profile

from tapbank.quick_import import QuickImport

with QuickImport():
    from tapbank.supervisor import Supervisor

    Supervisor(board_profile).run()
