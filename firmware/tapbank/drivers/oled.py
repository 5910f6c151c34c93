"""SSD1306, SSD1309 and SH1106 panels. Only what changed is sent, and a lost panel is redrawn when it is back."""

from micropython import const

from tapbank.loops import next_change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Callable, Protocol

    class Link(Protocol):
        """The bus to a panel. Each method may raise OSError."""

        def command(self, commands: bytes) -> None: ...
        def connect(self) -> None: ...
        def started(self) -> None: ...
        def alive(self) -> bool: ...
        def reads_ram(self) -> bool: ...
        def pixels(self, packet: memoryview) -> None: ...


_SH1106_OFFSET = const(2)
# A packet is as I2C takes it: three commands for the page and the column, each after 80, and the pixels after 40.
_HEADER = b"\x80\0\x80\0\x80\0\x40"

# Every chip gets: clock, 64 rows, no offset, start line 0, row wiring, precharge, VCOM, show the RAM, not inverted.
_SHARED = b"\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xd9\xf1\xdb\x30\xa4\xa6"
_SSD1306 = b"\x8d\x14\x20\x02"  # charge pump, page addressing
_SH1106 = b"\xad\x8b"  # DC-DC converter
_SSD1309 = b"\xd5\xa0\xd9\xd3\xdb\x20"  # the clock, precharge and VCOM that suit its larger glass


class Oled:
    def __init__(self, link: "Link", frame: bytearray, usual: str) -> None:
        """`usual` is the type of panel that the profile gives, or `auto`."""
        self.link = link
        self._usual = usual
        self._frame = frame
        self._shown = bytearray(len(frame))
        self._packet = memoryview(bytearray(_HEADER + bytes(128)))
        self.online = False
        self.kind = ""
        self._wanted = usual
        self._flipped = False
        self._contrast = 0xFF

    def configure(self, kind: str, flipped: bool) -> None:
        """Sets the panel's type and orientation, which take effect at the next `check`."""
        kind = self._usual if kind == "auto" else kind
        if kind != self._wanted or flipped != self._flipped:
            self._wanted = kind
            self._flipped = flipped
            self.online = False

    def set_contrast(self, contrast: int) -> None:
        """A contrast of 0 blanks the panel."""
        if contrast != self._contrast:
            self._contrast = contrast
            self._if_online(self._light)

    def _light(self) -> None:
        self.link.command(bytes((0x81, self._contrast, 0xAF)) if self._contrast else b"\xae")

    def _if_online(self, action: "Callable[[], None]") -> None:
        if self.online:
            try:
                action()
            except OSError:
                self.online = False

    def check(self) -> None:
        """Notices a panel that has gone or has reset itself, and starts a panel that is back."""
        try:
            if not self.online or (not self.link.alive() and self._contrast):
                self._start()
            self.online = True
        except OSError:
            self.online = False

    def _start(self) -> None:
        link = self.link
        link.connect()
        self.kind = self._wanted if self._wanted != "auto" else "sh1106" if link.reads_ram() else "ssd1306"
        # With the type forced, the SSD1306's commands still go out: a wrong choice must stay readable.
        if self._wanted != "auto" or self.kind == "ssd1306":
            link.command(_SSD1306)
        link.command(_SHARED + (b"\xa0\xc0" if self._flipped else b"\xa1\xc8"))
        if self.kind != "ssd1306":
            link.command(_SH1106 if self.kind == "sh1106" else _SSD1309)
        for at in range(len(self._frame)):  # Every byte must differ, so that the whole frame is sent.
            self._shown[at] = self._frame[at] ^ 0xFF
        self._send_changes()
        self._light()
        link.started()

    def _send_changes(self) -> None:
        frame, shown, packet, send = self._frame, self._shown, self._packet, self.link.pixels
        offset, run = _SH1106_OFFSET if self.kind == "sh1106" else 0, 0
        while run := next_change(frame, shown, run >> 8, packet, offset):
            send(packet[: run & 0xFF])

    def show(self) -> None:
        self._if_online(self._send_changes)
