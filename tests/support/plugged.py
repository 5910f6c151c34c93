"""A simulated unit whose USB port is a pty or a socket, as `tapbank web --unit` would find a real one."""

import contextlib
import os
import queue
import socket
import threading
import time
import tty
from concurrent.futures import Future

from helpers import Rig


class Plugged:
    """The unit runs on a thread of its own. `port` stays the same when the cable is plugged in again."""

    def __init__(self, folder=None, script="", **options):
        """With no folder to make a pty in, the port is a socket."""
        self.rig = Rig(**options).run(script)
        self._link = folder and folder / "ttyACM0"
        self._server = None if folder else socket.create_server(("127.0.0.1", 0))
        self.port = str(self._link) if folder else f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        self._ends = []
        self._jobs = queue.SimpleQueue()
        self._running = True
        self._plug()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _plug(self):
        self.rig.unit.bench.usb.reset()
        if self._server:
            self._server.setblocking(False)
            return
        self._ends = list(os.openpty())
        tty.setraw(self._ends[1])
        os.set_blocking(self._ends[0], False)
        self._link.symlink_to(os.ttyname(self._ends[1]))

    def _unplug(self):
        if self._link:
            self._link.unlink(missing_ok=True)
        while self._ends:
            os.close(self._ends.pop())

    def _carry(self):
        usb = self.rig.unit.bench.usb
        with contextlib.suppress(OSError):
            if self._server and not self._ends:
                self._ends = [self._server.accept()[0].detach()]
                os.set_blocking(self._ends[0], False)
            if self._ends:
                if written := usb.receive():
                    os.write(self._ends[0], written)
                usb.send(os.read(self._ends[0], 4096))

    def _run(self):
        while self._running:
            if not self._jobs.empty():
                job, done = self._jobs.get()
                try:
                    done.set_result(job())
                except Exception as error:
                    done.set_exception(error)
            self._carry()
            self.rig.unit.wait(10)
            time.sleep(0.002)

    def call(self, job):
        self._jobs.put((job, done := Future()))
        return done.result(60)

    def run(self, script):
        self.call(lambda: self.rig.run(script))

    def unplug(self):
        self.call(self._unplug)

    def plug(self):
        self.call(self._plug)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        self._unplug()
        if self._server:
            self._server.close()
        self.rig.unit.power_off()
