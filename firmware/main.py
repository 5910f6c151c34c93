import board_profile

from tapbank.supervisor import Supervisor

Supervisor(board_profile).run()
